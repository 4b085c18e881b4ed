<script setup lang="ts">
import type { ColumnRole } from "@tdroc/evaluate";
import { computed } from "vue";
import ColumnSelect from "./ColumnSelect.vue";

const props = defineProps<{ id: string; label: string; role?: ColumnRole; more?: string }>();
const chosen = defineModel<string[]>({ required: true });
const slots = computed(() => (props.more || chosen.value.length === 0 ? [...chosen.value, ""] : chosen.value));

function choose(index: number, column: string) {
  chosen.value = slots.value.with(index, column).filter(Boolean);
}
</script>

<template>
  <ColumnSelect
    v-for="(column, k) in slots"
    :id="k === 0 ? id : undefined"
    :key="k"
    :model-value="column"
    :role="role"
    :aria-label="k === 0 ? undefined : `${label}, column ${k + 1}`"
    :none="k === 0 ? undefined : column ? 'None' : more"
    @update:model-value="choose(k, $event)"
  />
</template>
