<script setup lang="ts">
import { computed } from "vue";
import { SHAPES, termsOf, termText } from "../form/formula.js";
import { useSession } from "../session.js";
import ColumnSelect from "./ColumnSelect.vue";

/** How many times its median a column must reach for its logarithm to be suggested. */
const SKEWED = 10;

defineProps<{ id?: string; label: string }>();
const formula = defineModel<string>({ default: "" });
const { columns } = useSession();
const terms = computed(() => termsOf(formula.value));

/** A few very high values would decide the coefficient of such a column, and can make a good marker look poor. */
const skewed = computed(() =>
  terms.value.flatMap(({ column = "", shape }) => {
    const [least = 0, , median = 0, , greatest = 0] = columns.value.get(column)?.quartiles ?? [];
    return shape === "x" && least > 0 && greatest > SKEWED * median ? column : [];
  }),
);

function write(index: number, text: string) {
  const texts = [...terms.value.map((term) => term.text), ""];
  formula.value = texts.with(index, text).filter(Boolean).join("+");
}
</script>

<template>
  <div v-for="({ text, column, shape }, k) in terms" :key="k" class="row">
    <span class="grows">{{ column ?? text }}</span>
    <select
      v-if="column"
      class="snug"
      :value="shape"
      :aria-label="`How ${column} enters ${label}`"
      @change="write(k, termText(column, ($event.target as HTMLSelectElement).value))"
    >
      <option v-for="(words, template) in SHAPES" :key="template" :value="template">{{ words }}</option>
    </select>
    <button type="button" class="remove" :aria-label="`Remove ${text} from ${label}`" @click="write(k, '')">×</button>
  </div>
  <p v-for="column in skewed" :key="column" class="hint unused">
    {{ column }} has a few very high values. Its logarithm may fit better.
  </p>
  <ColumnSelect
    model-value=""
    role="marker"
    none="Add a variable"
    :aria-label="`Add a variable to ${label}`"
    @update:model-value="$event && write(terms.length, termText($event))"
    @change="($event.target as HTMLSelectElement).value = ''"
  />
  <input
    :id="id"
    v-model="formula"
    class="code"
    type="text"
    :aria-label="id ? undefined : `Formula of ${label}`"
    placeholder="or type a formula"
    spellcheck="false"
    autocapitalize="off"
  />
</template>
