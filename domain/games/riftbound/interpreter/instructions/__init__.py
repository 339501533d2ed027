"""What each instruction of the vocabulary does. One that has no case here fails the type check."""

from typing import assert_never

from domain.games.riftbound.interpreter.instructions import (
    battlefields,
    cards,
    chain,
    changes,
    flow,
    harm,
    looking,
    permanents,
    picking,
    players,
)
from domain.games.riftbound.interpreter.running import Bind, KeepMemory, Work
from domain.games.riftbound.interpreter.specials import carry_out_special
from domain.games.riftbound.language import abilities, effects
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.table import Play


def carry_out(play: Play, context: Context, work: Work) -> None:
    match work:
        case effects.Choose():
            picking.choose(play, context, work)
        case effects.ChooseOpponent():
            pass  # It was done as the item was played.
        case effects.Draw():
            players.draw(play, context, work)
        case effects.Give():
            changes.give(play, context, work)
        case effects.Deal():
            harm.deal(play, context, work)
        case effects.Exhaust():
            permanents.exhaust(play, context, work)
        case effects.Ready():
            permanents.ready(play, context, work)
        case effects.Kill():
            harm.kill(play, context, work)
        case effects.Fight():
            harm.fight(play, context, work)
        case effects.Heal():
            harm.heal(play, context, work)
        case effects.Stun():
            harm.stun(play, context, work)
        case effects.Buff():
            permanents.buff(play, context, work)
        case effects.SpendBuff():
            permanents.spend_buff(play, context, work)
        case effects.Empower():
            permanents.empower(play, context, work)
        case effects.Disempower():
            permanents.disempower(play, context, work)
        case effects.Move():
            permanents.move(play, context, work)
        case effects.Swap():
            permanents.swap(play, context, work)
        case effects.Recall():
            permanents.recall(play, context, work)
        case effects.Attach():
            permanents.attach(play, context, work)
        case effects.Detach():
            permanents.detach(play, context, work)
        case effects.EquipForLess():
            permanents.equip_for_less(play, context, work)
        case effects.RaiseTo():
            changes.raise_to(play, context, work)
        case effects.SwapMight():
            changes.swap_might(play, context, work)
        case effects.Gain():
            changes.gain(play, context, work)
        case effects.Become():
            changes.become(play, context, work)
        case effects.Release():
            changes.release(play, context, work)
        case effects.Banish():
            cards.banish(play, context, work)
        case effects.Discard():
            cards.discard(play, context, work)
        case effects.Trash():
            cards.trash(play, context, work)
        case effects.Recycle():
            cards.recycle(play, context, work)
        case effects.PutOnDeck():
            cards.put_on_deck(play, context, work)
        case effects.DrawThese():
            cards.draw_these(play, context, work)
        case effects.Return():
            cards.send_back(play, context, work)
        case effects.PlayCard():
            chain.play_card(play, context, work)
        case effects.PlayToken():
            chain.play_token(play, context, work)
        case effects.Counter():
            chain.counter(play, context, work)
        case effects.TakeControl():
            chain.take_control(play, context, work)
        case effects.Trigger():
            chain.trigger(play, context, work)
        case effects.Look():
            looking.look(play, context, work)
        case effects.Reveal():
            looking.reveal(play, context, work)
        case effects.Show():
            looking.show(play, context, work)
        case effects.Predict():
            looking.predict(play, context, work)
        case effects.Name():
            picking.name(play, context, work)
        case effects.Burn():
            players.burn(play, context, work)
        case effects.Channel():
            players.channel(play, context, work)
        case effects.Add():
            players.add(play, context, work)
        case effects.PayAnyPower() | effects.PayAnyEnergy():
            players.pay_any(play, context, work)
        case effects.GainXp():
            players.gain_xp(play, context, work)
        case effects.SpendXp():
            players.spend_xp(play, context, work)
        case effects.GainPoints():
            players.gain_points(play, context, work)
        case effects.Win():
            players.win(play, context)
        case effects.ExtraTurn():
            players.extra_turn(play, context)
        case effects.AddBattlefield():
            battlefields.add(play, context, work)
        case effects.ReplaceBattlefield():
            battlefields.replace(play, context, work)
        case effects.Note():
            flow.note(play, context, work)
        case abilities.If():
            flow.branch(play, context, work)
        case abilities.May():
            flow.may(play, context, work)
        case abilities.Either():
            flow.either(play, context, work)
        case abilities.Modes():
            flow.modes(play, context, work)
        case abilities.EachPlayer():
            flow.each_player(play, context, work)
        case abilities.ForEach():
            flow.for_each(play, context, work)
        case abilities.As():
            flow.act_as(play, context, work)
        case abilities.DoThis():
            flow.do_this(play, context, work)
        case abilities.Lasting():
            flow.lasting(play, context, work)
        case Bind():
            flow.bind(play, context, work)
        case KeepMemory():
            flow.keep_memory(play, context, work)
        case effects.Special():
            carry_out_special(play, context, work)
        case _:
            assert_never(work)
