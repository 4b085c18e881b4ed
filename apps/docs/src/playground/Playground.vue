<script setup lang="ts">
import { ref } from "vue";
import ChoicesForm from "./ChoicesForm.vue";
import OutcomeView from "./OutcomeView.vue";
import "./playground.css";
import { usePlayground } from "./use-playground.js";

const { file, isExample, columns, choices, outcome, error, progress, isStale, open, openExample, centreHorizon } =
  usePlayground();
const isDragging = ref(false);

function take(files?: FileList | null) {
  isDragging.value = false;
  if (files?.[0]) open(files[0]);
}

function pick({ target }: Event) {
  const input = target as HTMLInputElement;
  take(input.files);
  // So that the same file can be chosen again after it is corrected.
  input.value = "";
}
</script>

<template>
  <div
    class="playground"
    @dragover.prevent="isDragging = true"
    @dragleave="isDragging = false"
    @drop.prevent="take($event.dataTransfer?.files)"
  >
    <div class="drop" :class="{ over: isDragging }">
      <span>Drop a CSV, Excel or Parquet file here, or</span>
      <label class="button">Choose a file<input type="file" class="visually-hidden" @change="pick" /></label>
      <button class="button" type="button" @click="openExample">Use the example</button>
      <p v-if="isExample" class="hint">
        <b>pbc.csv</b>: the Mayo Clinic trial in primary biliary cirrhosis (Therneau and Grambsch 2000), from R's
        survival package. Times are in days.
      </p>
      <p v-else-if="file" class="hint">
        <b>{{ file.name }}</b>
      </p>
    </div>
    <div v-if="file" class="workspace">
      <ChoicesForm v-if="columns.length > 0" v-model="choices" :columns="columns" @time-chosen="centreHorizon" />
      <div class="output" :class="{ stale: isStale }" :aria-busy="progress !== undefined">
        <progress :class="{ hidden: progress === undefined }" :value="progress ?? 0" max="100" aria-label="Progress" />
        <p v-if="error" class="error" role="alert">Error: {{ error }}</p>
        <OutcomeView v-else-if="outcome" :outcome="outcome" :is-draft="progress !== undefined" />
        <p v-else-if="progress === undefined" class="hint">Choose the time, the status, a marker and a horizon.</p>
      </div>
    </div>
  </div>
</template>
