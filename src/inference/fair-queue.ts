/**
 * A queue shared between requests. Every other item goes to the request that has waited longest,
 * so that under overload some requests finish rather than all time out. The rest go round the
 * requests in turn, so that a large one starves no other. Each call takes constant time.
 */
export class FairQueue<Item> {
  readonly #requests = new Map<object, Line<Item>>()
  readonly #byAge = new Line<object>()
  readonly #byTurn = new Line<object>()
  #oldestIsNext = true
  #size = 0

  get size(): number {
    return this.#size
  }

  push(request: object, item: Item): void {
    let items = this.#requests.get(request)
    if (!items) {
      items = new Line()
      this.#requests.set(request, items)
      this.#byAge.push(request)
      this.#byTurn.push(request)
    }
    items.push(item)
    this.#size += 1
  }

  shift(): Item | undefined {
    const request = (this.#oldestIsNext ? this.#byAge : this.#byTurn).first
    if (!request) return undefined
    if (!this.#oldestIsNext) {
      this.#byTurn.delete(request)
      this.#byTurn.push(request)
    }
    this.#oldestIsNext = !this.#oldestIsNext
    const item = this.#requests.get(request)?.first as Item
    this.delete(request, item)
    return item
  }

  delete(request: object, item: Item): void {
    const items = this.#requests.get(request)
    if (!items?.delete(item)) return
    this.#size -= 1
    if (items.first !== undefined) return
    this.#requests.delete(request)
    this.#byAge.delete(request)
    this.#byTurn.delete(request)
  }
}

interface Link<Item> {
  item: Item
  previous: Link<Item> | undefined
  next: Link<Item> | undefined
}

/** A Set keeps order too, but finding its first entry walks past all that were deleted. */
class Line<Item> {
  readonly #links = new Map<Item, Link<Item>>()
  #head: Link<Item> | undefined
  #tail: Link<Item> | undefined

  get first(): Item | undefined {
    return this.#head?.item
  }

  push(item: Item): void {
    const link = { item, previous: this.#tail, next: undefined }
    if (this.#tail) this.#tail.next = link
    else this.#head = link
    this.#tail = link
    this.#links.set(item, link)
  }

  delete(item: Item): boolean {
    const link = this.#links.get(item)
    if (!link) return false
    if (link.previous) link.previous.next = link.next
    else this.#head = link.next
    if (link.next) link.next.previous = link.previous
    else this.#tail = link.previous
    return this.#links.delete(item)
  }
}
