import { refreshAuthorization } from '@modelcontextprotocol/sdk/client/auth.js';
import { InvalidClientError, InvalidGrantError, OAuthError } from '@modelcontextprotocol/sdk/server/auth/errors.js';

export async function refresh(refreshToken: string) {
  try {
    return await refreshAuthorization('https://login.test', { clientInformation: { client_id: 'a' }, refreshToken });
  } catch (error) {
    if (error instanceof InvalidGrantError || error instanceof InvalidClientError) return 'log in again';
    if (error instanceof OAuthError) return error.errorCode;
    throw error;
  }
}
