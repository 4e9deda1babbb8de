import { OAuthError, OAuthErrorCode, refreshAuthorization } from '@modelcontextprotocol/client';

export async function refresh(refreshToken: string) {
  try {
    return await refreshAuthorization('https://login.test', { clientInformation: { client_id: 'a' }, refreshToken });
  } catch (error) {
    if ((error instanceof OAuthError && error.code === OAuthErrorCode.InvalidGrant) || (error instanceof OAuthError && error.code === OAuthErrorCode.InvalidClient)) return 'log in again';
    if (error instanceof OAuthError) return error.code;
    throw error;
  }
}
