/** Licence */
import { completable } from '@modelcontextprotocol/sdk/server/completable.js'
import { z } from 'zod'

const MaybeTown = z.string().optional()

export const shape = {
	river: completable(z.string(), () => ['Nile']).optional(),
	lake: completable(
		z.string() /* any case */.describe('A lake'),
		// Asked on each key press.
		value => [`Lake
	${value}`],
	).optional(),
	sea: completable(z.string(), () => ['Red']).optional(),
	hill: completable(z.string(), () => ['Tor']),
	// TODO(mcp-v2/official-codemod): completable() first argument contains an optional wrapper inside its method chain — v2 resolves completion metadata after unwrapping an outer optional wrapper, so the v1 nesting returns empty completion lists. Move the optional wrapping to the completable(...) result (completable(schema, cb).optional()) and rebuild the rest of the chain around it.
	// Make that change, or waive this TODO if it does not apply.
	bay: completable(z.string().optional().describe('A bay'), () => ['Biscay']),
	// TODO(mcp-v2/official-codemod): completable() receives a schema by reference — verify the referenced schema is not wrapped in .optional() inside the call. v2 resolves completion metadata after unwrapping an outer optional wrapper, so optionality belongs on the completable(...) result: completable(schema, cb).optional().
	// Make that change, or waive this TODO if it does not apply.
	town: completable(MaybeTown, () => ['Ely']),
}
