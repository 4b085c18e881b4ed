<script setup lang="ts">
import { computed, useId } from "vue";
import { MARKS, marksOf, markStatus, type Mark } from "../form/status-marks.js";
import { counted } from "../form/wording.js";
import { useSession } from "../session.js";

const { form, view } = useSession();
const id = useId();
const statuses = computed(() => view.statuses ?? []);
const marks = computed(() => marksOf(statuses.value, form.value));
</script>

<template>
  <fieldset v-if="statuses.length > 0" class="statuses">
    <legend class="unseen">What each status means</legend>
    <div v-for="({ value, count }, k) in statuses" :key="value" class="row">
      <label class="grows" :for="`${id}-${k}`"
        ><b>{{ value }}</b> <span class="hint">in {{ counted(count, "row") }}</span></label
      >
      <select
        :id="`${id}-${k}`"
        class="snug"
        :class="{ open: !marks[k] }"
        :value="marks[k] ?? ''"
        @change="markStatus(form, statuses, k, ($event.target as HTMLSelectElement).value as Mark)"
      >
        <option value="" disabled>Mark as…</option>
        <option v-for="(words, mark) in MARKS" :key="mark" :value="mark">{{ words }}</option>
      </select>
    </div>
    <p v-if="statuses.length > 2 || marks.includes(undefined)" class="hint">
      Censored: last seen without the event. Competing: something happened that rules the event out. Missing: leave the
      row out.
    </p>
  </fieldset>
</template>
