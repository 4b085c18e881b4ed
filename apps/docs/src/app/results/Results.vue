<script setup lang="ts">
import { useSession } from "../session.js";
import FigureView from "./FigureView.vue";
import PartView from "./PartView.vue";
import ProblemPanel from "./ProblemPanel.vue";
import Takeaways from "./Takeaways.vue";

const { view, state, isStale } = useSession();
</script>

<template>
  <section id="results" class="results" aria-label="Results" tabindex="-1" :aria-busy="state === 'working'">
    <ProblemPanel />
    <p v-if="view.lacking" class="note">{{ view.lacking }}</p>
    <div v-if="view.answer" class="answer" :class="{ stale: isStale }" :inert="isStale">
      <h2>{{ view.answer.title ?? "Results" }}</h2>
      <p v-if="view.answer.draft" class="note">{{ view.answer.draft }}</p>
      <p v-for="sentence in view.answer.meaning" :key="sentence" class="lead">{{ sentence }}</p>
      <ul v-if="view.answer.warnings.length > 0" class="warnings" aria-label="Warnings">
        <li v-for="warning in view.answer.warnings" :key="warning">{{ warning }}</li>
      </ul>
      <Takeaways v-if="!view.answer.draft" :answer="view.answer" />
      <div class="findings">
        <div class="tables"><PartView v-for="(part, k) in view.answer.parts" :key="k" :part="part" /></div>
        <FigureView v-for="figure in view.figures" :key="figure.name" :figure="figure" />
      </div>
      <dl v-if="view.answer.facts?.length" class="facts">
        <template v-for="[topic, text] in view.answer.facts" :key="topic"
          ><dt>{{ topic }}</dt>
          <dd>{{ text }}</dd></template
        >
      </dl>
      <details v-if="view.answer.methods" class="group">
        <summary>Methods, for your paper</summary>
        <PartView v-for="(part, k) in view.answer.methods" :key="k" :part="part" />
      </details>
      <details class="group">
        <summary>The command that does the same</summary>
        <pre class="command">{{ view.commands?.join("\n") }}</pre>
      </details>
    </div>
  </section>
</template>
