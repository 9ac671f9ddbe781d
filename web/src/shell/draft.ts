// A form whose fields outlast a reload and a visit to another screen.

import { useState } from 'preact/hooks';
import { full, type Form } from '../core';
import { useShelvedActivity } from './activity';
import { asLink, linkedChoice, type Params } from './link';
import { storage } from './storage';

/** Each field's usual text, or its choices with the usual one first. */
type Blank = Record<string, string | readonly string[]>;
export type Fields<B extends Blank> = {
  -readonly [Name in keyof B]: B[Name] extends readonly string[] ? B[Name][number] : string;
};

/** `address` says what of the form goes into the screen's link. */
export function useDraft<const B extends Blank>(
  form: Form,
  blank: B,
  params: Params,
  address: (fields: Fields<B>) => Params,
) {
  const eachField = (value: (name: string, usual: Blank[string]) => string | undefined): Params =>
    Object.fromEntries(Object.entries(blank).map(([name, usual]) => [name, value(name, usual)]));
  const filled = (given: Params) =>
    eachField((name, usual) =>
      typeof usual === 'string'
        ? (given[name] ?? usual)
        : (usual.find((choice) => choice === given[name]) ?? usual[0]),
    ) as Fields<B>;
  const [linked] = useState(() =>
    eachField((name, usual) =>
      typeof usual === 'string' ? params[name] : linkedChoice(params, name, usual),
    ),
  );
  const { session, view, send } = useShelvedActivity(
    (visit) => new (full().DraftSession)(storage, form, visit),
    linked,
    (given) => address(filled(given)),
  );
  type Change = Partial<Fields<B>>;
  // Every field is stored, so that the address can be matched to its draft after a reload.
  const whole = (change: Change) =>
    asLink({ ...filled(Object.fromEntries(session.view())), ...change });
  return {
    fields: filled(Object.fromEntries(view)),
    choose: (change: Change) => send({ choose: whole(change) }),
    /** For the user's own words. */
    type: (change: Change) => send({ type: whole(change) }),
    /** For what takes their place. They are then offered back. */
    replace: (change: Change) => send({ replace: whole(change) }),
  };
}
