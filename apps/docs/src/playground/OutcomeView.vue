<script setup lang="ts">
import type { Outcome } from "./jobs.js";

const { outcome } = defineProps<{ outcome: Outcome; isDraft: boolean }>();

function save(name: string, type: string, text: string) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const saveReport = () => save("report.html", "text/html", outcome.html);
const saveNumbers = () => save("numbers.json", "application/json", JSON.stringify(outcome.rows, null, 2));
const saveCommand = () => save("command.sh", "text/x-shellscript", `${outcome.command}\n`);
</script>

<template>
  <div class="outcome">
    <div class="actions">
      <button class="button primary" type="button" :disabled="isDraft" @click="saveReport">Download the report</button>
      <button class="button" type="button" :disabled="isDraft" @click="saveNumbers">Download the numbers</button>
      <button class="button" type="button" :disabled="isDraft" @click="saveCommand">Download the command</button>
    </div>
    <div class="figures">
      <figure v-for="{ kind, title, reading, svg } in outcome.plots" :key="kind">
        <img :src="`data:image/svg+xml,${encodeURIComponent(svg)}`" :alt="title" />
        <figcaption class="hint">
          <b>{{ title }}.</b> {{ reading }}
          <button
            type="button"
            :aria-label="`Download ${kind}.svg`"
            :disabled="isDraft"
            @click="save(`${kind}.svg`, 'image/svg+xml', svg)"
          >
            Download SVG
          </button>
        </figcaption>
      </figure>
      <div class="numbers">
        <table>
          <caption>
            {{
              outcome.n
            }}
            subjects analysed,
            {{
              outcome.leftOut
            }}
            left out
          </caption>
          <thead>
            <tr>
              <th v-for="heading in outcome.table.headings" :key="heading" scope="col">{{ heading }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(cells, k) in outcome.table.cells" :key="k">
              <td v-for="(cell, j) in cells" :key="j">{{ cell }}</td>
            </tr>
          </tbody>
        </table>
        <p v-for="warning in outcome.warnings" :key="warning" class="warning">Warning: {{ warning }}</p>
        <pre v-if="!isDraft" class="command">{{ outcome.command }}</pre>
      </div>
    </div>
  </div>
</template>
