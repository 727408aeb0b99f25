from generator.longest.chain import Chain
from generator.longest.population import Population


def give_each_a_turn(population, score_of):
    """The chains as they were taken, by number."""
    taken = {}
    while True:
        number, chain = population.take()
        population.put_back(number, Chain(score=score_of(number, chain)))
        if number in taken:
            return taken
        taken[number] = chain


def test_the_weak_give_way_to_copies_of_the_strong():
    population = Population(Chain(), seconds=60, workers=2)
    first = give_each_a_turn(population, lambda number, chain: number)
    population.thin(1.0)
    last = give_each_a_turn(population, lambda number, chain: chain.score)
    best = max(first)
    assert len(first) > 20
    assert sorted(chain.score for chain in last.values()) == [best - 2, best - 1, best, best]


def test_no_chain_is_dropped_before_its_turn():
    population = Population(Chain(), seconds=60, workers=2)
    size = len(give_each_a_turn(Population(Chain(), seconds=60, workers=2), lambda number, chain: 1))
    population.thin(0.9)
    assert len(give_each_a_turn(population, lambda number, chain: 1)) == size


def test_every_worker_has_a_chain_and_one_dropped_while_it_ran_stays_dropped():
    population = Population(Chain(), seconds=1, workers=16)
    give_each_a_turn(population, lambda number, chain: number)
    weak, _ = population.take()
    population.thin(1.0)
    population.put_back(weak, Chain(score=1000))
    numbers = {population.take()[0] for _ in range(16)}
    assert len(numbers) == 16
    assert weak not in numbers
