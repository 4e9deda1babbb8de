<template>
  <!-- <script>McpError</script> -->
  <p v-if="isMcpError(failure)" :class="{ slow: failure.code === SdkErrorCode.RequestTimeout }">
    A McpError: {{ failure.code === ProtocolErrorCode.InvalidParams ? 'McpError' : '' }}
  </p>
  <pre>{{ CallToolResultSchema.safeParse(result).success }}</pre>
</template>

<script lang="ts">
import { Client, ProtocolError, ProtocolErrorCode, SdkError, SdkErrorCode } from '@modelcontextprotocol/client';

const client = new Client({ name: 'page', version: '1.0.0' });
</script>

<script setup lang="ts" generic="T extends Record<string, unknown>">
import { CallToolResultSchema } from '@modelcontextprotocol/core';

const { failure } = defineProps<{ failure?: unknown }>();
const result = await client.callTool({ name: 'list' });

/** An error reply, a closed connection or a timeout. */
function isMcpError(error: unknown): error is ProtocolError | SdkError {
  if (error instanceof SdkError) {
    return error.code === SdkErrorCode.ConnectionClosed || error.code === SdkErrorCode.RequestTimeout;
  }
  return error instanceof ProtocolError;
}
</script>

<style>
p { color: red; }
</style>
