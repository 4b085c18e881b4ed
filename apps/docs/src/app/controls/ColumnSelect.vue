<script setup lang="ts">
import type { ColumnRole } from "@tdroc/evaluate";
import { computed } from "vue";
import { useSession } from "../session.js";

const props = defineProps<{ role?: ColumnRole; none?: string; words?: readonly string[] }>();
const column = defineModel<string>({ default: "" });
const { columns, isWide } = useSession();

const groups = computed(() => {
  const all = [...columns.value.values()];
  const likely = all.filter(({ couldBe }) => props.role && couldBe.includes(props.role));
  const others = all.filter((one) => !likely.includes(one));
  return Object.entries(likely.length > 0 ? { Likely: likely, Others: others } : { Columns: all });
});
const isAbsent = computed(
  () => column.value && !columns.value.has(column.value) && !props.words?.includes(column.value),
);
</script>

<template>
  <input v-if="isWide" v-model.lazy="column" type="text" list="columns" placeholder="Type a column's name" />
  <select v-else v-model="column">
    <option value="">{{ none ?? "Choose a column" }}</option>
    <option v-if="isAbsent" :value="column">{{ column }} (not in this file)</option>
    <option v-for="word in words" :key="word" :value="word">({{ word }})</option>
    <optgroup v-for="[label, members] in groups" :key="label" :label="label">
      <option v-for="{ name } in members" :key="name" :value="name">{{ name }}</option>
    </optgroup>
  </select>
</template>
