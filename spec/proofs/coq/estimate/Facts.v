(* src/formula/facts.hpp, for floats. A step is exact just if it has no roundings. *)
From Coq Require Import Reals ZArith Bool Lra Psatz.
From Truevec Require Import Formula.

Record facts := Facts {
  roundings : nat; relative : bool; never_negative : bool; polynomial : bool;
  rounds : bool; doubtful_zero : bool; bits : Z }.

Definition is_exact (a : facts) : bool := roundings a =? 0.

Definition most_cancellation : nat := 1024.
Definition relative_roundings (a : facts) : nat :=
  if relative a then roundings a else roundings a * most_cancellation + 1.

Definition facts_of_sum (a b : facts) (adds_up : bool) : facts := {|
  roundings := S (max (roundings a) (roundings b));
  relative := is_exact a && is_exact b || adds_up && relative a && relative b;
  never_negative := adds_up; polynomial := polynomial a && polynomial b;
  rounds := true; doubtful_zero := doubtful_zero a || doubtful_zero b; bits := 53 |}.

Definition facts_of_product (a b : facts) (is_square : bool) : facts :=
  let can_round := (53 <? bits a + bits b)%Z in {|
  roundings := (if can_round then 1 else 0) + (roundings a + roundings b);
  relative := relative a && relative b;
  never_negative := is_square || never_negative a && never_negative b;
  polynomial := polynomial a && polynomial b;
  rounds := can_round; doubtful_zero := negb (relative a && relative b);
  bits := Z.min (bits a + bits b) 53 |}.

Definition relative_facts (count : nat) (is_never_negative is_polynomial : bool) : facts :=
  Facts count true is_never_negative is_polynomial false false 53.

Definition facts_of_inverse (a : facts) : facts :=
  relative_facts (S (relative_roundings a)) (never_negative a) false.

Definition with_sign (a : facts) (is_never_negative : bool) : facts :=
  Facts (roundings a) (relative a) is_never_negative (polynomial a) false (doubtful_zero a)
    (bits a).

Definition bits_of (n : Z) : Z :=
  (if (n =? 0) || (Z.abs n =? 2 ^ Z.log2 (Z.abs n)) then 0 else Z.log2 (Z.abs n) + 1)%Z.

Fixpoint facts_of (f : formula) : facts :=
  match f with
  | Argument _ => Facts 0 true false true false false 24
  | Whole n => Facts 0 true (0 <=? n)%Z true false false (bits_of n)
  | Sum a b =>
      let (A, B) := (facts_of a, facts_of b) in
      facts_of_sum A B (never_negative A && never_negative B)
  | Difference a b | Slack a b => facts_of_sum (facts_of a) (facts_of b) false
  | Negative a => with_sign (facts_of a) false
  | Size a => with_sign (facts_of a) true
  | Product a b =>
      facts_of_product (facts_of a) (facts_of b) (if formula_eq_dec a b then true else false)
  | Quotient a b => facts_of_product (facts_of a) (facts_of_inverse (facts_of b)) false
  | Root a => relative_facts (S ((relative_roundings (facts_of a) + 1) / 2)) true false
  | OneIfZero a =>
      let A := facts_of a in relative_facts (relative_roundings A) (never_negative A) (polynomial A)
  | AngleOf _ _ => relative_facts 16 true false
  end.

Open Scope R_scope.

Lemma inverse_not_negative x : 0 <= x -> 0 <= / x.
Proof. intros [P | <-]. now apply Rlt_le, Rinv_0_lt_compat. rewrite Rinv_0. lra. Qed.

Lemma never_negative_sound input f : never_negative (facts_of f) = true -> 0 <= meaning input f.
Proof.
  induction f; cbn -[Nat.div formula_eq_dec]; rewrite ?andb_true_iff; try discriminate.
  - now intros N%Z.leb_le%IZR_le.
  - intuition lra.
  - intros _. apply Rabs_pos.
  - destruct formula_eq_dec as [-> | _]; cbn; rewrite ?andb_true_iff; intuition nra.
  - intros []. apply Rmult_le_pos; auto using inverse_not_negative.
  - intros _. apply sqrt_pos.
  - unfold one_if_zero. destruct Req_EM_T; intuition lra.
  - intros _. apply acos_bound.
Qed.
