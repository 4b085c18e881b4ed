<script setup lang="ts">
import { computed } from "vue";
import FileButton from "../controls/FileButton.vue";
import OptionControl from "../controls/OptionControl.vue";
import OptionGroup from "../controls/OptionGroup.vue";
import { EXAMPLE } from "../example.js";
import { readingOptions } from "../form/layout.js";
import { counted } from "../form/wording.js";
import { useSession } from "../session.js";

const KINDS = {
  number: "numbers",
  binary: "two values",
  category: "categories",
  date: "dates",
  text: "text",
  empty: "empty",
};

const { form, file, view, open } = useSession();
const shown = computed(
  () => view.overview?.columns.filter(({ cells, isUnread }) => cells.length > 0 || isUnread) ?? [],
);
const rowCount = computed(() => Math.max(0, ...shown.value.map(({ cells }) => cells.length)));
const hasSheets = computed(() => (view.overview?.sheets?.length ?? 0) > 1);
</script>

<template>
  <section class="file row wraps" aria-label="File">
    <p class="grows">
      <b>{{ file?.name }}</b>
      <template v-if="view.overview"
        >: {{ counted(view.overview.rowCount, "row") }},
        {{ counted(view.overview.columns.length, "column") }}.</template
      >
      <span v-if="file === EXAMPLE.file" class="hint credit">{{ EXAMPLE.credit }}</span>
    </p>
    <OptionControl
      v-if="hasSheets"
      class="inline"
      name="sheet"
      hint=""
      :choices="view.overview?.sheets"
      :placeholder="form.texts.sheet ? 'The first' : view.overview?.sheet"
    />
    <FileButton @chosen="open">Open another file</FileButton>
  </section>
  <section v-if="view.overview || view.problem" class="data" aria-label="Your data">
    <h2 v-if="view.overview">Your data</h2>
    <div v-if="view.overview" class="preview" tabindex="0" role="group" aria-label="The first rows">
      <table>
        <thead>
          <tr>
            <th v-for="{ name, kind, missing, notNumber, isUnread } in shown" :key="name" scope="col">
              {{ name }}
              <small v-if="isUnread" class="unused">choose it to see<br />why it is unread</small>
              <template v-else>
                <small :class="{ unused: notNumber }">{{
                  notNumber ? `numbers, but also “${notNumber}”` : KINDS[kind]
                }}</small>
                <small :class="{ unused: missing > 0 }"
                  >{{ missing === 0 ? "none" : missing.toLocaleString("en") }} missing</small
                >
              </template>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in rowCount" :key="row">
            <td v-for="{ name, cells } in shown" :key="name">{{ cells[row - 1] }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="view.overview && shown.length < view.overview.columns.length" class="hint">
      These are the first {{ shown.length }} columns.
    </p>
    <OptionGroup
      title="Does it look wrong? Change how the file is read"
      :names="readingOptions(form.question).filter((name) => name !== 'sheet' || (!hasSheets && form.texts.sheet))"
    />
  </section>
</template>
