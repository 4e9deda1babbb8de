/** Licence */
import { completable } from '@modelcontextprotocol/sdk/server/completable.js'
import { z } from 'zod'

const MaybeTown = z.string().optional()

export const shape = {
	river: completable(z.string().optional(), () => ['Nile']),
	lake: completable(
		z.string() /* any case */.describe('A lake').optional(),
		// Asked on each key press.
		value => [`Lake
	${value}`],
	),
	sea: completable(z.optional(z.string()), () => ['Red']),
	hill: completable(z.string(), () => ['Tor']),
	bay: completable(z.string().optional().describe('A bay'), () => ['Biscay']),
	town: completable(MaybeTown, () => ['Ely']),
}
