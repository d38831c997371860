import asyncio
import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import stolik
from stolik.room.runtime.thinker import MOST_WAITING_EACH, Thinker

VIEW = stolik.new_game("caravan", seed=1).view(1)


def run(coroutine):
    """In a thread, since Playwright keeps a loop running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def test_a_crowd_of_moves_shares_the_effort_and_all_are_made():
    async def crowd():
        thinker, efforts, tasks = Thinker(workers=1), [], []
        for _ in range(MOST_WAITING_EACH + 2):
            efforts.append(thinker.effort())
            tasks.append(asyncio.create_task(thinker.choose("strong", VIEW)))
            await asyncio.sleep(0)
        moves = await asyncio.gather(*tasks)
        efforts.append(thinker.effort())
        await thinker.close()
        return efforts, moves

    efforts, moves = run(crowd())
    assert (efforts[1], efforts[-2], efforts[-1]) == (efforts[0] / 2, 0, efforts[0])
    assert all(VIEW.preview(move)["whole"] for move in moves)


def test_a_dead_worker_costs_no_move(caplog):
    async def with_a_death():
        thinker, others = Thinker(workers=1), set(multiprocessing.active_children())
        first = asyncio.create_task(thinker.choose("strong", VIEW))
        await asyncio.sleep(0)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        moves = [await first, await thinker.choose("strong", VIEW)]
        await thinker.close()
        return moves

    assert all(VIEW.preview(move)["whole"] for move in run(with_a_death()))
    assert caplog.text.count("worker failed") == 1


def test_a_worker_that_does_not_answer_costs_no_move(monkeypatch, caplog):
    monkeypatch.setattr("stolik.room.runtime.thinker.LONGEST_THOUGHT", 0)

    async def with_no_time():
        thinker = Thinker(workers=1)
        move = await thinker.choose("strong", VIEW)
        await thinker.close()
        return move

    assert VIEW.preview(run(with_no_time()))["whole"]
    assert "TimeoutError" in caplog.text
