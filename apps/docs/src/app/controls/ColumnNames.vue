<script setup lang="ts">
import { useSession } from "../session.js";

const { columns, isWide } = useSession();
</script>

<template>
  <datalist v-if="isWide" id="columns"><option v-for="name in columns.keys()" :key="name" :value="name" /></datalist>
</template>
