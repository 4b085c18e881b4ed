<script setup lang="ts">
import type { ColumnSummary } from "./jobs.js";

const { none = "Choose a column" } = defineProps<{ label: string; columns: readonly ColumnSummary[]; none?: string }>();
const column = defineModel<string>({ required: true });
</script>

<template>
  <label>
    {{ label }}
    <select v-model="column" :aria-label="label">
      <option value="">{{ none }}</option>
      <option v-for="{ name } in columns" :key="name" :value="name">{{ name }}</option>
    </select>
  </label>
</template>
