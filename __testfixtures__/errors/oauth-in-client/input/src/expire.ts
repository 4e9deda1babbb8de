import { InvalidTokenError } from '@modelcontextprotocol/sdk/server/auth/errors.js';

export const expired = () => new InvalidTokenError('Expired');
export const isOther = (error: unknown) => !(error instanceof InvalidTokenError);
