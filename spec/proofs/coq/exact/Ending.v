(* Code that may not end. None stands for that, and for any step that C++ leaves undefined. *)
From Coq Require Import ZArith Lia.

Definition bind {A B} (first : option A) (rest : A -> option B) : option B :=
  match first with Some a => rest a | None => None end.

Notation "x <- first ;; rest" := (bind first (fun x => rest))
  (at level 100, first at next level, right associativity).

Definition ends_with {A} (code : option A) (claim : A -> Prop) : Prop :=
  match code with Some a => claim a | None => False end.

Lemma ends_bind {A B} (first : option A) (rest : A -> option B) (known : A -> Prop) claim :
  ends_with first known -> (forall a, known a -> ends_with (rest a) claim) ->
  ends_with (bind first rest) claim.
Proof. destruct first; cbn; auto. Qed.

(* Steps over a call, given its theorem. *)
Ltac call right := eapply ends_bind; [eapply right; eassumption | cbv beta; intros ? ?].

Lemma ends_weaken {A} (code : option A) (known claim : A -> Prop) :
  ends_with code known -> (forall a, known a -> claim a) -> ends_with code claim.
Proof. destruct code; cbn; auto. Qed.

Lemma ends_equal {A} (code : option A) a : ends_with code (eq a) -> code = Some a.
Proof. destruct code; cbn; [congruence | easy]. Qed.

(* Loops are cut at their tests. A turn leads from one cut to the next, or to the result. *)
Inductive turn (State Result : Type) := Again (state : State) | Done (result : Result).
Arguments Again {State Result}.
Arguments Done {State Result}.

Section Loops.
Context {State Result : Type} (next : State -> option (turn State Result)).

Fixpoint turns (most : nat) (state : State) : option Result :=
  match most with
  | O => None
  | S fewer => t <- next state ;; match t with Again s => turns fewer s | Done r => Some r end
  end.

(* `holds n state` also says that at most n turns follow this one. *)
Lemma turns_end (holds : Z -> State -> Prop) (claim : Result -> Prop) :
  (forall n state, holds n state -> (0 <= n)%Z /\ ends_with (next state)
     (fun t => match t with Again s => holds (n - 1)%Z s | Done r => claim r end)) ->
  forall n state, holds n state -> ends_with (turns (S (Z.to_nat n)) state) claim.
Proof.
  intros Turn. enough (All : forall most n state, holds n state -> (n < Z.of_nat most)%Z ->
    ends_with (turns most state) claim) by (intros n state H; apply (All _ n); [easy | lia]).
  induction most; intros n state [? Next]%Turn ?; [lia |].
  apply (ends_bind _ _ _ _ Next). intros [s | r] Holds; [apply (IHmost _ _ Holds); lia | easy].
Qed.

End Loops.
