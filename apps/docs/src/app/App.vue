<script setup lang="ts">
import { computed, ref } from "vue";
import ChoicesForm from "./controls/ChoicesForm.vue";
import FileButton from "./controls/FileButton.vue";
import { QUESTIONS } from "./form/questions.js";
import DataPanel from "./results/DataPanel.vue";
import Results from "./results/Results.vue";
import StatusBar from "./results/StatusBar.vue";
import { provideSession } from "./session.js";

const { script } = defineProps<{ script: Blob }>();
const { form, file, view, open, openExample, loadAnalysis } = provideSession(script);
const isOnSite = location.protocol !== "file:";
const address = location.pathname;
const hasChoices = computed(() => Object.values(form.value.texts).some(Boolean));
const isDragging = ref(false);

/** A file that is dropped anywhere is opened here. The browser would otherwise leave the page for it. */
function onDrag(event: DragEvent) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  isDragging.value = event.type === "dragover";
  if (event.type !== "drop") return;
  for (const dropped of event.dataTransfer.files)
    (/\.(ya?ml|json)$/i.test(dropped.name) ? loadAnalysis : open)(dropped);
}
for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag);
</script>

<template>
  <header class="top">
    <h1>tdroc</h1>
    <p>Your data stay on this computer.</p>
    <nav v-if="isOnSite" aria-label="Site">
      <a href="browser.html" target="_blank">Manual</a>
      <a :href="address" download="tdroc.html">Save for offline use</a>
    </nav>
  </header>
  <main :class="{ dragging: isDragging }">
    <section v-if="!file" class="welcome">
      <h2>How well does a marker or a model predict the event?</h2>
      <p>Open a spreadsheet with a row for each patient. Choose the follow-up time, the status and a marker.</p>
      <div class="row wraps">
        <FileButton class="primary" @chosen="open">Open a file</FileButton>
        <button type="button" class="button" @click="openExample">Use the example</button>
      </div>
      <p class="hint">
        Or drop it here: Excel (.xlsx), CSV or Parquet. It is read in this window, and never sent or stored.
      </p>
      <p v-if="hasChoices" class="note">Your choices were kept. Open the file again to go on.</p>
    </section>
    <div v-else class="workspace" :class="{ unread: !view.overview }">
      <DataPanel />
      <fieldset v-if="view.overview" class="questions">
        <legend class="unseen">What do you want to know?</legend>
        <label v-for="({ name }, question) in QUESTIONS" :key="question">
          <input v-model="form.question" type="radio" name="question" class="unseen" :value="question" />{{ name }}
        </label>
        <p>{{ QUESTIONS[form.question].asks }}</p>
      </fieldset>
      <ChoicesForm v-if="view.overview" />
      <Results />
    </div>
    <StatusBar />
  </main>
</template>
