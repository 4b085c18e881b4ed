<script setup lang="ts">
import { canvasPng, reportDocx } from "@tdroc/report";
import { saveFile } from "../save-file.js";
import { useSession } from "../session.js";
import type { Answer, Takeaway } from "../work/protocol.js";

const NAMES: Record<Takeaway, string> = {
  "report.html": "Web page",
  "results.xlsx": "Excel",
  "results.csv": "CSV",
  "model.json": "Model",
};

const { answer } = defineProps<{ answer: Answer }>();
const { form, view, attempt, takeaway } = useSession();

const save = (name: Takeaway) => attempt(async () => saveFile(name, await takeaway(name)));
// Its figures need a canvas, which a worker lacks.
const saveWord = () =>
  attempt(async () =>
    saveFile("report.docx", await reportDocx({ title: answer.title ?? "", parts: answer.parts }, canvasPng)),
  );
</script>

<template>
  <div class="row wraps takeaways" role="group" aria-label="Download">
    <span>Download</span>
    <button v-if="answer.takeaways.includes('report.html')" type="button" class="button" @click="saveWord">Word</button>
    <button v-for="name in answer.takeaways" :key="name" type="button" class="button" @click="save(name)">
      {{ NAMES[name] }}
    </button>
    <button type="button" class="button" @click="saveFile('command.sh', `${view.commands?.join('\n')}\n`)">
      Command
    </button>
    <button v-if="form.question === 'evaluate'" type="button" class="link" @click="form.question = 'report'">
      Make a full report
    </button>
  </div>
</template>
