<script setup lang="ts">
import { useSession } from "../session.js";
import FileButton from "./FileButton.vue";

defineProps<{ id: string }>();
const path = defineModel<string>({ default: "" });
const { attachments, attach } = useSession();

function take(file: File) {
  attach(file);
  path.value = file.name;
}
</script>

<template>
  <div class="row wraps">
    <FileButton :id="id" @chosen="take">Choose a file</FileButton>
    <template v-if="path">
      <span class="grows">{{ path }}<template v-if="!attachments[path]"> (not open yet)</template></span>
      <button type="button" class="remove" :aria-label="`Remove ${path}`" @click="path = ''">×</button>
    </template>
  </div>
</template>
