<script setup lang="ts">
import { canvasPng } from "@tdroc/report";
import { saveFile } from "../save-file.js";
import { useSession } from "../session.js";
import type { ShownFigure } from "../work/protocol.js";

const { figure } = defineProps<{ figure: ShownFigure }>();
const { attempt } = useSession();

// As an image, a figure can run nothing, whatever the names in it.
const addressOf = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
const savePng = () => attempt(async () => saveFile(`${figure.name}.png`, await canvasPng(figure.svg)));
</script>

<template>
  <figure>
    <picture>
      <source media="(max-width: 480px)" :srcset="addressOf(figure.narrow)" />
      <img :src="addressOf(figure.svg)" :alt="figure.caption" />
    </picture>
    <figcaption>
      <p>
        <b>{{ figure.caption }}</b> {{ figure.reading }}
      </p>
      <p v-if="figure.isDraft" class="hint">Its intervals are still to come.</p>
      <div v-else class="row">
        <button
          type="button"
          class="button"
          :aria-label="`SVG of ${figure.caption}`"
          @click="saveFile(`${figure.name}.svg`, figure.svg)"
        >
          SVG
        </button>
        <button type="button" class="button" :aria-label="`PNG of ${figure.caption}`" @click="savePng">PNG</button>
      </div>
    </figcaption>
  </figure>
</template>
