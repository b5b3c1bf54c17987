(* The shape that a formula needs for its estimate to be right on infinities, NaN, zero divisors and
   negative radicands too. Any of these makes its step infinite or NaN, and so every later step,
   unless one divides by an infinity. Only the last steps of an output may do that. *)
From Coq Require Import Reals ZArith Bool List Lra Psatz.
From Flocq Require Import Core.
From Truevec Require Import Formula Facts Expression Estimate Contract Values Machine.
Open Scope R_scope.

(* A quotient may be: the root of -0 counts as never negative, but its inverse is -infinity. *)
Fixpoint is_never_below_zero (e : expr) : bool :=
  match e with
  | Const m _ => (0 <=? m)%Z
  | Abs _ | Sqrt _ => true
  | Add a b | SelectLess _ _ a b => is_never_below_zero a && is_never_below_zero b
  | Times _ a b => if same a b then true else is_never_below_zero a && is_never_below_zero b
  | OnlyIfLess _ _ a => is_never_below_zero a
  | _ => false
  end.

Definition not_below_zero (a : value) : Prop :=
  match a with NaN => True | Infinite s => s = false | Finite x _ => 0 <= x end.

Lemma round_not_below_zero F a :
  is_consistent a -> not_below_zero a -> not_below_zero (round_to F a).
Proof.
  destruct a as [| | x s]; try easy. cbn. intros C P. case Rlt_bool_spec; cbn.
  - intros _. rewrite <- (nearest_0 F). now apply nearest_le.
  - destruct s; [| easy]. replace x with 0 by lra. rewrite nearest_0, Rabs_R0.
    pose proof (bpow_gt_0 radix2 (top_exponent F)). lra.
Qed.

Lemma never_below_zero input e : (forall i, is_consistent (input i)) ->
  is_never_below_zero e = true -> not_below_zero (run input e).
Proof.
  intros inputs. pose proof (fun e => run_consistent Binary64 input e inputs) as C.
  induction e; cbn [is_never_below_zero run_in]; try easy; unfold v_select_less.
  - intros P%Z.leb_le%IZR_le. apply Rmult_le_pos; auto using bpow_ge_0.
  - intros [A%IHe1 B%IHe2]%andb_prop. apply round_not_below_zero; auto with consistent.
    destruct (run input e1) as [| [] |], (run input e2) as [| [] |]; cbn in *; easy || lra.
  - intros S. assert (not_below_zero (v_mul (run input e1) (run input e2)));
      [| destruct is_rounded; auto using round_not_below_zero with consistent].
    destruct (same e1 e2) eqn:E.
    + apply same_sound in E as <-. destruct (run input e1) as [| [] |]; cbn; easy || nra.
    + apply andb_prop in S as [A%IHe1 B%IHe2]. generalize (C e1) (C e2) A B. clear.
      destruct (run input e1) as [| [] | x []], (run input e2) as [| [] | y []]; cbn;
        try case Req_bool_spec; cbn; easy || nra.
  - intros _. destruct (run input e); cbn; auto using Rabs_pos.
  - intros _. apply round_not_below_zero; auto with consistent.
    destruct (run input e) as [| [] |]; try easy. cbn. case Rlt_bool; [easy | apply sqrt_pos].
  - intros []%andb_prop. case v_less; auto.
  - now case v_less.
Qed.

Fixpoint arguments_of (f : formula) : list nat :=
  match f with
  | Argument i => i :: nil
  | Whole _ => nil
  | Sum a b | Difference a b | Slack a b | Product a b | Quotient a b | AngleOf a b =>
      arguments_of a ++ arguments_of b
  | Negative a | Size a | Root a | OneIfZero a => arguments_of a
  end.

Fixpoint is_always_defined (f : formula) : bool :=
  match f with
  | Argument _ | Whole _ => true
  | Sum a b | Difference a b | Product a b => is_always_defined a && is_always_defined b
  | Negative a | Size a | OneIfZero a => is_always_defined a
  | Root a => is_always_defined a && never_negative (facts_of a)
  | _ => false
  end.

Section Shape.
Variables fused is_predicate has_limit : bool.

(* Its guard refuses an infinite magnitude. *)
Definition is_guardable (f : formula) : bool :=
  relative (facts_of f) || is_never_below_zero (snd (bounded fused false f)).

(* If b is infinite, so is a, or else it is NaN. *)
Definition cannot_vanish (a b : formula) : bool :=
  negb (relative (facts_of b)) || is_always_defined b &&
  (has_limit || forallb (fun i => existsb (Nat.eqb i) (arguments_of a)) (arguments_of b)).

Fixpoint is_shaped (may_vanish : bool) (f : formula) : bool :=
  match f with
  | Argument _ | Whole _ => true
  | Sum a b | Difference a b | Product a b => is_shaped false a && is_shaped false b
  | Slack a b =>
      is_shaped false a && is_shaped false b && is_predicate && negb (relative (facts_of f))
  | Negative a | Size a => is_shaped false a
  | Quotient a b =>
      is_shaped false a && is_shaped false b && is_guardable b && (may_vanish || cannot_vanish a b)
  | Root a => is_shaped false a && is_guardable a
  | OneIfZero a =>
      is_shaped false a && is_guardable a &&
      (negb (never_negative (facts_of a)) || is_never_below_zero (fst (bounded fused false a)))
  | AngleOf _ _ => false
  end.

(* This follows `ends_at`. A slack must be a sum that can cancel. *)
Fixpoint has_shaped_ends (f : formula) : bool :=
  if relative (facts_of f) then negb is_predicate && is_shaped true f else
  match f with
  | Quotient a b => negb is_predicate && has_shaped_ends a && is_shaped false b && is_guardable b
  | Product a b =>
      if relative (facts_of b) then negb is_predicate && has_shaped_ends a && is_shaped true b
      else if relative (facts_of a) then negb is_predicate && has_shaped_ends b && is_shaped true a
      else is_shaped false f
  | _ => is_shaped false f
  end.

End Shape.
