<script setup lang="ts">
import { optionsOf } from "@tdroc/evaluate/internal";
import { BUILT_IN_MODELS, builtInModel } from "@tdroc/models/internal";
import { unlessFailed } from "@tdroc/core/internal";
import { computed, useId } from "vue";
import { ALL_OPTIONS, scoresInUse, type TypedScore } from "../form/form.js";
import { choiceText } from "../form/wording.js";
import { useSession } from "../session.js";
import Attachment from "./Attachment.vue";
import ColumnSelect from "./ColumnSelect.vue";
import Terms from "./Terms.vue";

const MODELS = Object.keys(BUILT_IN_MODELS).map((kind) => [kind, unlessFailed(() => builtInModel(kind).about?.label)]);

const { number } = defineProps<{ number: number; isRemovable: boolean }>();
defineEmits<{ remove: [] }>();
const score = defineModel<TypedScore>({ required: true });
const { form, columns } = useSession();
const id = useId();

const kinds = computed(() =>
  Object.entries(ALL_OPTIONS).filter(
    ([key, { into }]) => into && (key === score.value.kind || optionsOf(form.value.question)[key]),
  ),
);
const option = computed(() => ALL_OPTIONS[score.value.kind]);
const label = computed(() => `${option.value.label} ${number}`);
const text = computed({
  get: () => score.value.texts[score.value.kind] ?? "",
  set: (typed) => (score.value.texts[score.value.kind] = typed),
});

const isReversed = computed({
  get: () => text.value.startsWith("-") && !columns.value.has(text.value),
  set: (reversed) => (text.value = (reversed ? "-" : "") + column.value),
});
const column = computed({
  get: () => text.value.slice(+isReversed.value),
  set: (name) => (text.value = (isReversed.value ? "-" : "") + name),
});

const model = computed({
  get: () => /^([^:]+):/.exec(text.value)?.[1] ?? "cox",
  set: (kind) => (text.value = `${kind}:${formula.value}`),
});
const formula = computed({
  get: () => text.value.replace(/^[^:]*:/, ""),
  set: (typed) => (text.value = `${model.value}:${typed}`),
});
const isUnused = computed(() => formula.value && column.value && !scoresInUse(form.value).includes(score.value));
</script>

<template>
  <div class="score field" role="group" :aria-label="`Predictor ${number}`">
    <div class="row">
      <select v-model="score.kind" class="kind" :aria-label="`Kind of predictor ${number}`">
        <option v-for="[key, kind] in kinds" :key="key" :value="key">{{ kind.label }}</option>
      </select>
      <button
        v-if="isRemovable"
        type="button"
        class="remove"
        :aria-label="`Remove predictor ${number}`"
        @click="$emit('remove')"
      >
        ×
      </button>
    </div>
    <div v-if="score.kind === 'marker'" class="row">
      <ColumnSelect v-model="column" role="marker" :aria-label="label" />
      <select v-model="isReversed" :aria-label="`Direction of marker ${number}`">
        <option :value="false">high is worse</option>
        <option :value="true">low is worse</option>
      </select>
    </div>
    <template v-else-if="score.kind === 'model'">
      <select v-model="model" :aria-label="`Kind of model ${number}`">
        <option v-if="!(model in BUILT_IN_MODELS)" :value="model">{{ model }}</option>
        <option v-for="[kind, about] in MODELS" :key="kind" :value="kind">{{ choiceText(kind, about) }}</option>
      </select>
      <Terms v-model="formula" :label="label.toLowerCase()" />
    </template>
    <template v-else-if="option.value.control === 'input'">
      <label class="unseen" :for="id">{{ label }}</label>
      <Attachment :id="id" v-model="text" />
    </template>
    <ColumnSelect v-else v-model="text" role="risk" :aria-label="label" />
    <p v-if="isUnused" class="hint unused">Not used for this question.</p>
  </div>
</template>
