import { createApp } from "vue";
import App from "./App.vue";
import "./style.css";
import { serve } from "./work/worker.js";

// The page and its workers run this one script, so that starting a worker fetches nothing.
if (typeof document === "undefined") serve();
else {
  const script = new Blob([document.currentScript?.textContent ?? ""], { type: "text/javascript" });
  createApp(App, { script }).mount("#app");
}
