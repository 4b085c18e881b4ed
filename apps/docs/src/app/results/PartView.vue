<script setup lang="ts">
import type { ReportPart } from "@tdroc/report";
import FigureView from "./FigureView.vue";
import TableView from "./TableView.vue";

defineProps<{ part: ReportPart }>();
const TAGS = { heading: "h3", subheading: "h4", lead: "p", paragraph: "p", code: "pre" };
const fileName = (caption: string) =>
  caption
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.slice(0, 6)
    .join("-") ?? "figure";
</script>

<template>
  <TableView v-if="part.kind === 'table'" :table="part" />
  <template v-else-if="part.kind === 'figure'">
    <FigureView
      v-for="(svg, k) in part.pages"
      :key="k"
      :figure="{ ...part, svg, name: fileName(part.caption), narrow: part.pages.length === 1 ? part.narrow : svg }"
    />
  </template>
  <ul v-else-if="'items' in part" :class="part.kind">
    <li v-for="item in part.items" :key="item">{{ item }}</li>
  </ul>
  <component :is="TAGS[part.kind]" v-else :class="part.kind">{{ part.text }}</component>
</template>
