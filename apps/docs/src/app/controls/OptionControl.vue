<script setup lang="ts">
import type { ColumnRole } from "@tdroc/evaluate";
import { optionsOf } from "@tdroc/evaluate/internal";
import { computed, useId } from "vue";
import { ALL_OPTIONS, linesOf } from "../form/form.js";
import { chooseStatusColumn } from "../form/status-marks.js";
import { choiceText, hintOf } from "../form/wording.js";
import { useSession } from "../session.js";
import Attachment from "./Attachment.vue";
import ColumnList from "./ColumnList.vue";
import ColumnSelect from "./ColumnSelect.vue";
import Conditions from "./Conditions.vue";
import Terms from "./Terms.vue";

/** Which columns to list first. */
const ROLES: Record<string, ColumnRole> = {
  time: "time",
  entry: "time",
  event: "event",
  start: "date",
  end: "date",
  id: "id",
  by: "group",
};
/** These take `A,B` for the first of two columns that has a value. */
const FALLING_BACK = ["time", "end"];

const props = defineProps<{ name: string; choices?: readonly string[]; hint?: string; placeholder?: string }>();
const { form, columns, obstacles } = useSession();
const id = useId();

const option = computed(() => optionsOf(form.value.question)[props.name] ?? ALL_OPTIONS[props.name]);
const type = computed(() => option.value.value);
const text = computed({
  get: () => form.value.texts[props.name] ?? "",
  set(typed) {
    if (props.name === "event") return chooseStatusColumn(form.value, typed);
    form.value.texts[props.name] = typed;
    // A message may offer dates while the form shows times, or the other way round.
    if (["time", "start", "end"].includes(props.name)) form.value.usesDates = props.name !== "time";
  },
});
const separator = computed(() => (FALLING_BACK.includes(props.name) && !columns.value.has(text.value) ? "," : "\n"));
const items = computed({
  get: () => text.value.split(separator.value).filter(Boolean),
  set: (chosen) => (text.value = chosen.join(FALLING_BACK.includes(props.name) ? "," : "\n")),
});
const hasGaps = computed(() => items.value.length === 1 && columns.value.get(text.value)?.missing);

const words = computed(() => props.choices ?? Object.keys(type.value.choices ?? {}));
const isChoice = computed(
  () => (props.choices?.length && type.value.control !== "column") || type.value.control === "choice",
);
/** A list whose items may hold commas has one on each line. */
const hasLines = computed(
  () => type.value.isList && (type.value.placeholder?.includes("=") || linesOf(text.value).length > 1),
);
const fallback = computed(() => option.value.default?.toString());
const help = computed(() => props.hint ?? hintOf(props.name, option.value));
const described = computed(() => ({ id, "aria-describedby": help.value ? `${id}-hint` : undefined }));
</script>

<template>
  <div class="field" :data-option="name">
    <label v-if="type.control === 'switch'" class="check">
      <input v-model="text" v-bind="described" type="checkbox" true-value="on" false-value="" />{{ option.label }}
    </label>
    <fieldset v-else-if="isChoice && type.isList && !choices" class="checks">
      <legend>{{ option.label }}</legend>
      <label v-for="word in words" :key="word" class="check">
        <input v-model="items" type="checkbox" :value="word" />{{ choiceText(word, type.choices?.[word]) }}
      </label>
    </fieldset>
    <template v-else>
      <label :for="id">{{ option.label }}</label>
      <Conditions v-if="name === 'where'" :id="id" v-model="text" />
      <select v-else-if="isChoice" v-model="text" v-bind="described">
        <option value="">{{ placeholder ?? (fallback ? `Default: ${fallback}` : "Not set") }}</option>
        <option v-if="text && !words.includes(text)" :value="text">{{ text }}</option>
        <option v-for="word in words" :key="word" :value="word">{{ choiceText(word, type.choices?.[word]) }}</option>
      </select>
      <ColumnList
        v-else-if="FALLING_BACK.includes(name) || (type.control === 'column' && type.isList)"
        :id="id"
        v-model="items"
        :label="option.label"
        :role="ROLES[name]"
        :more="type.isList ? 'Add a column' : hasGaps ? 'Where that is empty, take…' : undefined"
      />
      <ColumnSelect
        v-else-if="type.control === 'column'"
        v-model="text"
        v-bind="described"
        :role="ROLES[name]"
        :words="Object.keys(type.choices ?? {})"
        :none="placeholder"
      />
      <Attachment v-else-if="type.control === 'input'" :id="id" v-model="text" />
      <Terms v-else-if="type.control === 'terms' && words.length === 0" :id="id" v-model="text" :label="option.label" />
      <textarea
        v-else-if="hasLines"
        v-model="text"
        v-bind="described"
        rows="2"
        placeholder="One on each line"
        spellcheck="false"
      />
      <template v-else>
        <input
          v-model="text"
          v-bind="described"
          type="text"
          :list="words.length > 0 ? `${id}-words` : undefined"
          :placeholder="placeholder ?? fallback"
          spellcheck="false"
          autocapitalize="off"
        />
        <datalist v-if="words.length > 0" :id="`${id}-words`">
          <option v-for="word in words" :key="word" :value="word" />
        </datalist>
      </template>
    </template>
    <p v-if="help" :id="`${id}-hint`" class="hint">{{ help }}</p>
    <p v-if="text && obstacles[name] && text !== option.neutral" class="hint unused">Not used: {{ obstacles[name] }}</p>
  </div>
</template>
