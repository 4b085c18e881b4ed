<script setup lang="ts">
import { computed, ref } from "vue";
import { useSession } from "../session.js";
import OptionControl from "./OptionControl.vue";

const { names } = defineProps<{ title: string; names: readonly string[] }>();
const { form, obstacles } = useSession();
const isOpen = ref(false);
const focused = ref<string>();

const given = computed(() => names.filter((name) => form.value.texts[name]));
/** An option appears once it applies, and stays while it holds something or is being edited. */
const shown = computed(() =>
  names.filter((name) => !obstacles.value[name] || given.value.includes(name) || name === focused.value),
);
</script>

<template>
  <details
    v-if="shown.length > 0 || $slots.default"
    class="group"
    @toggle="isOpen = ($event.target as HTMLDetailsElement).open"
  >
    <summary>
      {{ title }} <span v-if="given.length > 0" class="badge">{{ given.length }} set</span>
    </summary>
    <div v-if="isOpen" class="fields">
      <slot />
      <OptionControl v-for="name in shown" :key="name" :name="name" @focusin="focused = name" />
    </div>
  </details>
</template>
