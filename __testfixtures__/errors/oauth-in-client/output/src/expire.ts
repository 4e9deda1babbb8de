import { OAuthError, OAuthErrorCode } from '@modelcontextprotocol/client';

export const expired = () => new OAuthError(OAuthErrorCode.InvalidToken, 'Expired');
export const isOther = (error: unknown) => !(error instanceof OAuthError && error.code === OAuthErrorCode.InvalidToken);
