<template>
  <!-- <script>McpError</script> -->
  <p v-if="failure instanceof McpError" :class="{ slow: failure.code === ErrorCode.RequestTimeout }">
    A McpError: {{ failure.code === ErrorCode.InvalidParams ? 'McpError' : '' }}
  </p>
  <pre>{{ CallToolResultSchema.safeParse(result).success }}</pre>
</template>

<script lang="ts">
import { Client } from '@modelcontextprotocol/sdk/client/index.js';

const client = new Client({ name: 'page', version: '1.0.0' });
</script>

<script setup lang="ts" generic="T extends Record<string, unknown>">
import { CallToolResultSchema, ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';

const { failure } = defineProps<{ failure?: unknown }>();
const result = await client.callTool({ name: 'list' }, CallToolResultSchema);
</script>

<style>
p { color: red; }
</style>
