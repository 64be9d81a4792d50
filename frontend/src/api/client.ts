import createClient from "openapi-fetch";
import type { paths } from "./schema";
import { authorization } from "./token";
import type { Problem, Sent } from "./types";

export const api = createClient<paths>({ headers: authorization });

/** The backend said no. `field` is a path such as `triggers[0].cron`. */
export class Refusal extends Error {
  readonly field: string;
  readonly status: number;

  constructor(problem: Problem, status: number) {
    super(problem.message);
    this.field = problem.field ?? "";
    this.status = status;
  }
}

export const fieldOf = (error: Error | null) => (error instanceof Refusal ? error.field : "");

export async function answer<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>) {
  const { data, error, response } = await call.catch((cause) => {
    throw new Error("Whileaway is not answering. Check that it is still running.", { cause });
  });
  if (response.ok) return data as Sent<T>;
  const problem = error as Partial<Problem> | undefined;
  const message = problem?.message ?? `The request failed (${response.status}).`;
  throw new Refusal({ ...problem, message }, response.status);
}

export const withId = (id: string) => ({ params: { path: { id } } });
