<script setup lang="ts">
import { computed } from "vue";
import { stepFor, type Choices } from "./choices.js";
import ColumnSelect from "./ColumnSelect.vue";
import type { ColumnSummary } from "./jobs.js";

const { columns } = defineProps<{ columns: readonly ColumnSummary[] }>();
const emit = defineEmits<{ timeChosen: [] }>();
const choices = defineModel<Choices>({ required: true });

const summaryOf = (column: string) => columns.find(({ name }) => name === column);
const longestTime = computed(() => summaryOf(choices.value.time)?.max ?? 0);
const statuses = computed(() => summaryOf(choices.value.event)?.values);
</script>

<template>
  <form @submit.prevent>
    <fieldset>
      <legend>Outcome</legend>
      <div class="pair">
        <ColumnSelect v-model="choices.time" label="Follow-up time" :columns="columns" @change="emit('timeChosen')" />
        <ColumnSelect v-model="choices.event" label="Status" :columns="columns" />
        <label>Event value <input v-model="choices.cause" type="text" placeholder="1" /></label>
        <label>Censored values <input v-model="choices.censored" type="text" placeholder="0" /></label>
      </div>
      <p v-if="statuses" class="hint">The status holds {{ statuses.join(", ") }}. Any value not named competes.</p>
    </fieldset>
    <fieldset>
      <legend>Markers</legend>
      <div v-for="(marker, k) in choices.markers" :key="k" class="pair">
        <ColumnSelect v-model="marker.column" :label="`Marker ${k + 1}`" :columns="columns" none="None" />
        <label>
          Risk is higher at
          <select v-model="marker.reversed" :aria-label="`Direction of marker ${k + 1}`">
            <option :value="false">high values</option>
            <option :value="true">low values</option>
          </select>
        </label>
      </div>
      <button class="button" type="button" @click="choices.markers.push({ column: '', reversed: false })">
        Add a marker
      </button>
      <label v-if="choices.markers.length > 1" class="check">
        <input v-model="choices.combine" type="checkbox" /> Also combine them in a Cox model
      </label>
    </fieldset>
    <fieldset>
      <legend>Analysis</legend>
      <div class="pair">
        <ColumnSelect v-model="choices.by" label="Within groups of" :columns="columns" none="No groups" />
        <label>
          Estimator
          <select v-model="choices.method" aria-label="Estimator">
            <option value="ipw">Weighting (IPW)</option>
            <option value="km">Kaplan–Meier</option>
            <option value="nne">Nearest neighbour</option>
            <option value="model">Cox model</option>
          </select>
        </label>
      </div>
      <label class="check"><input v-model="choices.intervals" type="checkbox" /> Confidence intervals</label>
      <label>Horizon <input v-model.number="choices.horizon" type="number" min="0" step="any" /></label>
      <input
        v-if="longestTime > 0"
        type="range"
        aria-label="Move the horizon"
        min="0"
        :max="longestTime"
        :step="stepFor(longestTime)"
        :value="choices.horizon"
        @input="choices.horizon = ($event.target as HTMLInputElement).valueAsNumber"
      />
    </fieldset>
  </form>
</template>
