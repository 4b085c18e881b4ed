<script setup lang="ts">
import { optionsOf } from "@tdroc/evaluate/internal";
import { computed, useId } from "vue";
import { controlsOf } from "../form/form.js";
import { foldedGroups } from "../form/layout.js";
import { CURVES } from "../form/questions.js";
import { useSession } from "../session.js";
import ColumnNames from "./ColumnNames.vue";
import FileButton from "./FileButton.vue";
import Measures from "./Measures.vue";
import OptionControl from "./OptionControl.vue";
import OptionGroup from "./OptionGroup.vue";
import Scores from "./Scores.vue";
import StatusMarks from "./StatusMarks.vue";

const { form, view, obstacles, loadAnalysis, saveAnalysis, clear } = useSession();
const id = useId();
const controls = computed(() => controlsOf(form.value.question));
const takesScores = computed(() => "scores" in optionsOf(form.value.question));
const usesDates = computed(() => form.value.usesDates);

const isOverTime = computed(() => form.value.question === "curve" && form.value.curve === "auc");
const horizonHint = computed(() => {
  if (form.value.question === "fit") return "Only for a logistic model, or for exact risks from a saved one.";
  if (isOverTime.value) return "With fewer than three, the curve takes all the times at which it is well estimated.";
  const example = form.value.texts.unit || usesDates.value ? "6m, 1y, 5y" : "12, 36, 60";
  const allowed = view.horizons ? ` Follow-up allows ${view.horizons.allowed}.` : "";
  return `By when should the event be predicted? Give one time or several, as in ${example}.${allowed}`;
});
const suggestion = computed(() =>
  form.value.question === "fit" || isOverTime.value || !view.horizons ? "" : `${view.horizons.suggested} (suggested)`,
);
</script>

<template>
  <form class="choices" aria-label="Choices" @submit.prevent>
    <ColumnNames />
    <section class="fields">
      <h2>What happened, and when</h2>
      <template v-if="!usesDates">
        <OptionControl name="time" />
        <button type="button" class="link" @click="form.usesDates = true">I have dates instead</button>
      </template>
      <template v-else>
        <OptionControl name="start" hint="" />
        <OptionControl name="end" />
        <button type="button" class="link" @click="form.usesDates = false">I have follow-up times instead</button>
      </template>
      <OptionControl name="event" hint="" />
      <StatusMarks />
    </section>
    <section v-if="form.question !== 'describe'" class="fields">
      <h2>What should predict it</h2>
      <Scores v-if="takesScores" />
      <OptionControl v-if="controls.markers" name="markers" />
      <OptionControl v-if="controls.adjust" name="adjust" />
      <OptionControl v-if="controls.update && (!obstacles.update || form.texts.update)" name="update" />
      <OptionControl v-if="controls.split && !obstacles.split" name="split" placeholder="median" />
    </section>
    <section class="fields">
      <h2>What to report</h2>
      <div v-if="form.question === 'curve'" class="field">
        <label :for="id">Curve</label>
        <select :id="id" v-model="form.curve">
          <option v-for="(name, kind) in CURVES" :key="kind" :value="kind">{{ name }}</option>
        </select>
      </div>
      <div class="row top">
        <OptionControl v-if="controls.at" name="at" hint="" :placeholder="suggestion" />
        <OptionControl name="unit" hint="" :placeholder="usesDates ? 'days' : 'Not stated'" />
      </div>
      <p v-if="controls.at" class="hint close">{{ horizonHint }}</p>
      <Measures v-if="controls.measures" />
      <OptionControl v-if="controls.by" name="by" hint="" placeholder="Everybody together" />
    </section>
    <section>
      <h2>More options</h2>
      <OptionGroup v-for="[title, names] in foldedGroups(form.question)" :key="title" :title="title" :names="names" />
    </section>
    <div class="row wraps">
      <button type="button" class="button" @click="saveAnalysis">Save choices</button>
      <FileButton @chosen="loadAnalysis">Load choices</FileButton>
      <button type="button" class="button" @click="clear">Clear</button>
    </div>
  </form>
</template>
