<script setup lang="ts">
import { computed } from "vue";
import { linesOf } from "../form/form.js";
import { useSession } from "../session.js";
import ColumnSelect from "./ColumnSelect.vue";

const RELATIONS = { "=": "is", "!=": "is not", "<": "<", "<=": "≤", ">": ">", ">=": "≥" };
const BLANK = ["", "=", ""];

const { id } = defineProps<{ id: string }>();
const text = defineModel<string>({ default: "" });
const { columns } = useSession();

const conditions = computed(() => [
  ...linesOf(text.value).map((line) => /^(.*?) *(!=|<=|>=|=|<|>)(.*)$/.exec(line)?.slice(1) ?? [line, "=", ""]),
  BLANK,
]);

function change(index: number, part: number, value: string) {
  const changed = conditions.value.with(index, conditions.value[index].with(part, value));
  text.value = changed.flatMap((parts) => (parts[0] ? parts.join("") : [])).join("\n");
}
const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;
</script>

<template>
  <div v-for="([column, relation, value], k) in conditions" :key="k" class="row">
    <ColumnSelect
      :id="k === 0 ? id : undefined"
      :model-value="column"
      role="group"
      :aria-label="k === 0 ? undefined : `Column of condition ${k + 1}`"
      :none="column ? 'None' : k === 0 ? 'All rows' : 'Add a condition'"
      @update:model-value="change(k, 0, $event)"
    />
    <template v-if="column">
      <select
        class="snug"
        :value="relation"
        :aria-label="`Relation of ${column}`"
        @change="change(k, 1, valueOf($event))"
      >
        <option v-for="(words, sign) in RELATIONS" :key="sign" :value="sign">{{ words }}</option>
      </select>
      <input
        type="text"
        :value="value"
        :list="`${id}-${k}`"
        :aria-label="`Value of ${column}`"
        @input="change(k, 2, valueOf($event))"
      />
      <datalist :id="`${id}-${k}`">
        <option v-for="level in columns.get(column)?.levels" :key="level.value" :value="level.value" />
      </datalist>
    </template>
  </div>
</template>
