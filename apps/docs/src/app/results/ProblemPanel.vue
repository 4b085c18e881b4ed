<script setup lang="ts">
import { computed, ref, shallowRef, watchEffect } from "vue";
import OptionControl from "../controls/OptionControl.vue";
import StatusMarks from "../controls/StatusMarks.vue";
import { controlsOf } from "../form/form.js";
import { STATUS_OPTIONS } from "../form/status-marks.js";
import { useSession } from "../session.js";
import type { Problem } from "../work/protocol.js";

/** These have controls of their own in the form, which are too large to repeat. */
const IN_THE_FORM = ["measures", "event", ...STATUS_OPTIONS];

const { form, view } = useSession();
const hasFocus = ref(false);
const remedies = shallowRef<Problem["remedies"]>([]);

// A control stays while it is being used, even after it has solved the problem.
watchEffect(() => {
  const asked = view.problem?.remedies ?? [];
  const kept = hasFocus.value ? remedies.value : [];
  const added = asked.filter(({ option }) => !kept.some((other) => other.option === option));
  if (!hasFocus.value || added.length > 0) remedies.value = [...kept, ...added];
});
const asksStatuses = computed(
  () => view.statuses && remedies.value.some(({ option }) => STATUS_OPTIONS.includes(option)),
);
const offered = computed(() => {
  const controls = controlsOf(form.value.question);
  const isMarked = (option: string) => IN_THE_FORM.includes(option) || (asksStatuses.value && option === "missing");
  return remedies.value.filter(({ option }) => controls[option] && !isMarked(option));
});

function leave({ currentTarget, relatedTarget }: FocusEvent) {
  // A file dialog takes the focus from the whole page. A click elsewhere must land before the page moves.
  const hasLeft = document.hasFocus() && !(currentTarget as Node).contains(relatedTarget as Node);
  if (hasLeft) setTimeout(() => (hasFocus.value = false), 250);
}
</script>

<template>
  <div
    v-if="view.problem || offered.length > 0 || asksStatuses"
    class="problem fields"
    :class="{ solved: !view.problem }"
    @focusin="hasFocus = true"
    @focusout="leave"
  >
    <p v-if="view.problem" role="alert">{{ view.problem.message }}</p>
    <p v-else>That settles it.</p>
    <StatusMarks v-if="asksStatuses" />
    <OptionControl v-for="{ option, choices } in offered" :key="option" :name="option" :choices="choices" />
  </div>
</template>
