import "katex/dist/katex.min.css";
import { defineClientComponent, onContentUpdated, type Theme } from "vitepress";
import DefaultTheme from "vitepress/theme-without-fonts";
import { onMounted } from "vue";
import { fitContent } from "./fit-content.js";
import "./style.css";

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component(
      "Playground",
      defineClientComponent(() => import("../../src/playground/Playground.vue")),
    );
  },
  setup() {
    onContentUpdated(fitContent);
    onMounted(() => {
      addEventListener("resize", fitContent);
      document.fonts.addEventListener("loadingdone", fitContent);
    });
  },
} satisfies Theme;
