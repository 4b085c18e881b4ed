<script setup lang="ts">
const emit = defineEmits<{ chosen: [file: File] }>();
defineProps<{ id?: string }>();

function pick({ target }: Event) {
  const input = target as HTMLInputElement;
  if (input.files?.[0]) emit("chosen", input.files[0]);
  // So that the same file can be chosen again after it is corrected.
  input.value = "";
}
</script>

<template>
  <label class="button"><slot /><input :id="id" type="file" class="unseen" @change="pick" /></label>
</template>
