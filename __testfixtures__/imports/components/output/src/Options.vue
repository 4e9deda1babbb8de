<script>
import { ProtocolError } from '@modelcontextprotocol/client';

export default { data: () => ({ McpError: ProtocolError }) };
</script>

<template>{{ McpError.name }}</template>
