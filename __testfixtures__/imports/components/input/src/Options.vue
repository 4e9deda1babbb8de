<script>
import { McpError } from '@modelcontextprotocol/sdk/types.js';

export default { data: () => ({ McpError }) };
</script>

<template>{{ McpError.name }}</template>
