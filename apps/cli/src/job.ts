export { default } from "@tdroc/evaluate/job";
