<script setup lang="ts">
import type { TablePart } from "@tdroc/report";

defineProps<{ table: TablePart }>();
</script>

<template>
  <div class="table">
    <table>
      <caption>
        {{
          table.caption
        }}
      </caption>
      <thead>
        <tr>
          <th v-for="(heading, k) in table.headings" :key="k" scope="col">{{ heading }}</th>
        </tr>
      </thead>
      <tbody v-for="({ heading, rows }, run) in table.runs" :key="run">
        <tr v-if="heading">
          <th scope="rowgroup" :colspan="table.headings.length">{{ heading }}</th>
        </tr>
        <tr v-for="({ cells: [name, ...numbers], mark }, row) in rows" :key="row">
          <th scope="row">
            <template v-for="(piece, k) in name.split(/(?<=[+_:])/)" :key="k">{{ piece }}<wbr /></template>
          </th>
          <td v-for="(cell, k) in numbers" :key="k">
            {{ cell }}<sup v-if="k === 0 && mark">{{ mark }}</sup>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-for="({ mark, text }, k) in table.notes" :key="k" class="hint">
      <sup v-if="mark">{{ mark }}</sup> {{ text }}
    </p>
  </div>
</template>
