<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { useSession } from "../session.js";

/** Work that is done sooner than this, in milliseconds, shows no progress, which would only flash. */
const NOTICEABLE = 250;

const { view, state, remark, cancel, run, undo } = useSession();
const isLong = ref(false);
const areResultsInView = ref(true);
let timer: ReturnType<typeof setTimeout> | undefined;

watch(state, (now) => {
  clearTimeout(timer);
  isLong.value = false;
  if (now === "working") timer = setTimeout(() => (isLong.value = true), NOTICEABLE);
  else requestAnimationFrame(lookForResults);
});

const results = () => document.getElementById("results");
function lookForResults() {
  areResultsInView.value = (results()?.getBoundingClientRect().top ?? 0) < innerHeight - 100;
}
addEventListener("scroll", lookForResults, { passive: true });

function showResults() {
  results()?.scrollIntoView();
  results()?.focus({ preventScroll: true });
}

const outcome = computed(() =>
  state.value !== "ready"
    ? ""
    : view.problem
      ? "Something needs your attention."
      : view.answer
        ? "The results are ready."
        : "",
);
</script>

<template>
  <p class="unseen" role="status">{{ isLong ? view.activity?.text : outcome }} {{ remark?.text }}</p>
  <div class="bar">
    <div v-if="remark" class="row">
      <span class="grows">{{ remark.text }}</span>
      <button v-if="remark.replaced" type="button" class="button" @click="undo">Undo</button>
      <button type="button" class="remove" aria-label="Dismiss" @click="remark = undefined">×</button>
    </div>
    <div v-if="isLong" class="row">
      <span class="grows">{{ view.activity?.text ?? "Working" }}… {{ view.notice }}</span>
      <progress v-if="view.activity?.share !== undefined" :value="view.activity.share" aria-label="Progress" />
      <progress v-else aria-label="Progress" />
      <button type="button" class="button" @click="cancel">Cancel</button>
    </div>
    <div v-else-if="state === 'cancelled'" class="row">
      <span class="grows">Cancelled.</span>
      <button type="button" class="button" @click="run">Resume</button>
    </div>
    <div v-else-if="outcome && !areResultsInView" class="row">
      <span class="grows">{{ outcome }}</span>
      <button type="button" class="button primary" @click="showResults">Show</button>
    </div>
  </div>
</template>
