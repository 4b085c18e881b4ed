<script setup lang="ts">
import { computed, useId } from "vue";
import { linesOf } from "../form/form.js";
import { AT_CUTOFF, MEASURE_CHOICES, splitMeasure } from "../form/measures.js";
import { useSession } from "../session.js";

const { form } = useSession();
const id = useId();

const given = computed(() => linesOf(form.value.texts.measures));
const isAtCutoff = (measure: string) => AT_CUTOFF.some((form) => measure === form + cutoff.value);
/** A report chooses its own measures, and the accuracy has the AUC, until others are named. */
const measures = computed({
  get: () => (given.value.length > 0 || form.value.question === "report" ? given.value : ["auc"]),
  set: (chosen) => (form.value.texts.measures = [...new Set(chosen)].join("\n")),
});
const cutoff = computed({
  get: () => {
    const values = given.value.map((measure) => splitMeasure(measure).value);
    return values.find((value) => value && AT_CUTOFF.every((form) => given.value.includes(form + value))) ?? "";
  },
  set: (typed) => {
    const others = (given.value.length > 0 ? given.value : ["auc"]).filter((measure) => !isAtCutoff(measure));
    measures.value = [...others, ...(typed ? AT_CUTOFF.map((form) => form + typed) : [])];
  },
});
const listed = computed(() =>
  measures.value.flatMap((measure, index) =>
    isAtCutoff(measure) && cutoff.value ? [] : { index, ...splitMeasure(measure) },
  ),
);

function add({ target }: Event) {
  const select = target as HTMLSelectElement;
  measures.value = [...measures.value, select.value];
  select.value = "";
}
</script>

<template>
  <div class="field">
    <label :for="id">Cutoff</label>
    <input :id="id" v-model="cutoff" type="text" inputmode="decimal" :aria-describedby="`${id}-hint`" />
    <p :id="`${id}-hint`" class="hint">
      Gives the sensitivity, 1 − specificity and predictive values at this value of the marker.
    </p>
  </div>
  <fieldset class="field" data-option="measures">
    <legend>Measures</legend>
    <div v-for="{ index, stem, value, label, example } in listed" :key="index" class="row">
      <span class="grows">{{ label }}</span>
      <input
        v-if="value !== undefined"
        class="short"
        type="text"
        :value="value"
        :placeholder="`e.g. ${example}`"
        :aria-label="label"
        @input="measures = measures.with(index, stem + ($event.target as HTMLInputElement).value)"
      />
      <button
        type="button"
        class="remove"
        :aria-label="`Remove ${label}`"
        @click="measures = measures.toSpliced(index, 1)"
      >
        ×
      </button>
    </div>
    <select aria-label="Add a measure" @change="add">
      <option value="">Add a measure</option>
      <option v-for="[stem, { label }] in MEASURE_CHOICES" :key="stem" :value="stem">{{ label }}</option>
    </select>
  </fieldset>
</template>
