import "katex/dist/katex.min.css";
import { inBrowser, onContentUpdated, withBase, type Theme } from "vitepress";
import DefaultTheme from "vitepress/theme-without-fonts";
import { onMounted } from "vue";
import { fitContent } from "./fit-content.js";
import "./style.css";

export default {
  extends: DefaultTheme,
  enhanceApp({ router }) {
    // The application is a page of its own, which the site's router does not know.
    router.onBeforeRouteChange = (to) => {
      if (!inBrowser || !/\/playground(\.html)?$/.test(to)) return;
      location.assign(withBase("/playground.html"));
      return false;
    };
  },
  setup() {
    onContentUpdated(fitContent);
    onMounted(() => {
      addEventListener("resize", fitContent);
      document.fonts.addEventListener("loadingdone", fitContent);
    });
  },
} satisfies Theme;
