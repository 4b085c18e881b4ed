<script setup lang="ts">
import { optionsOf } from "@tdroc/evaluate/internal";
import { computed } from "vue";
import { scoreOf } from "../form/form.js";
import { termText } from "../form/formula.js";
import { useSession } from "../session.js";
import ScoreControl from "./ScoreControl.vue";

const { form } = useSession();
const options = computed(() => optionsOf(form.value.question));
const markers = computed(() =>
  form.value.scores.flatMap(({ kind, texts }) => (kind === "marker" && texts.marker?.replace(/^-/, "")) || []),
);
/** A question about models has no use for markers, but keeps them for the others. */
const isShown = ({ kind }: { kind: string }) => form.value.question !== "fit" || kind in options.value;

/** The first model starts from the markers, and a further one from the model before it. */
function addModel() {
  const last = form.value.scores.findLast(({ kind }) => kind === "model")?.texts.model;
  form.value.scores.push(scoreOf("model", last ?? `cox:${markers.value.map((name) => termText(name)).join("+")}`));
}
</script>

<template>
  <template v-for="(score, k) in form.scores" :key="k">
    <ScoreControl
      v-if="isShown(score)"
      v-model="form.scores[k]"
      :number="k + 1"
      :is-removable="form.scores.length > 1"
      @remove="form.scores.splice(k, 1)"
    />
  </template>
  <div v-if="options.model" class="row wraps">
    <button v-if="options.marker" type="button" class="button" @click="form.scores.push(scoreOf('marker', ''))">
      Add a marker
    </button>
    <button type="button" class="button" @click="addModel">Add a model</button>
  </div>
  <p v-if="options.model && options.marker && form.scores.length > 1" class="hint">Each is compared with the first.</p>
</template>
