import type { Service } from './service.ts'

/** Something that each running service has one of, made when it is first needed. */
export function perService<Kept>(make: (service: Service) => Kept): (service: Service) => Kept {
  const made = new WeakMap<Service, Kept>()
  return (service) => made.getOrInsertComputed(service, make)
}
