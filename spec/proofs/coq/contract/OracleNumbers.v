(* The oracle's numbers, for finite inputs: a real and a sign bit, with IEEE 754's rules for the
   sign of a zero. A result is such a number, rounded once. *)
From Coq Require Import Reals ZArith Psatz Bool.
From Flocq Require Import Core BinarySingleNaN.
From Truevec Require Import RoundingTest.
Open Scope R_scope.

Record number := Number { real : R; sign_bit : bool }.
Record vector := Vector { vx : number; vy : number; vz : number }.

Definition signed (x : R) (if_zero : bool) :=
  Number x match Rcompare x 0 with Lt => true | Eq => if_zero | Gt => false end.

Definition negated a := Number (- real a) (negb (sign_bit a)).
Definition plus a b := signed (real a + real b) (sign_bit a && sign_bit b).
Definition times a b := signed (real a * real b) (xorb (sign_bit a) (sign_bit b)).

(* The words of listings/symbol.hpp and listings/oracle_numbers.hpp. *)
Definition constant (m e : Z) := signed (IZR m * bpow radix2 e) false.
Definition quotient a b := signed (real a / real b) (xorb (sign_bit a) (sign_bit b)).
Definition root a := signed (sqrt (real a)) (sign_bit a).
Definition arccos a := signed (acos (real a)) false.
Definition size a := Number (Rabs (real a)) false.
Definition rounded_down a :=
  signed (round radix2 (FLT_exp (-149) 24) Zfloor (real a)) (sign_bit a).
Definition is_zero a := Req_bool (real a) 0.
Definition is_finite_number (a : number) := true.
Definition at_most a b := Rle_bool (real a) (real b).
Definition less a b := Rlt_bool (real a) (real b).
Definition equal a b := Req_bool (real a) (real b).

Declare Scope number_scope.
Notation "- a" := (negated a) : number_scope.
Notation "a + b" := (plus a b) : number_scope.
Notation "a - b" := (plus a (negated b)) : number_scope.
Notation "a * b" := (times a b) : number_scope.

Definition is_result (a : number) (f : float) := rounds_to (real a) f /\ Bsign f = sign_bit a.

Lemma result_is_unique a f g : is_result a f -> is_result a g -> f = g.
Proof.
  intros [(_ & _ & F) Sf] [(_ & _ & G) Sg].
  destruct F as [(? & ? & ?) | (? & ?)], G as [(? & ? & ?) | (? & ?)]; try lra; try congruence.
  apply B2R_Bsign_inj; congruence.
Qed.

Lemma result_of_zero s : is_result (Number 0 s) (B754_zero s).
Proof. split; [apply (narrow_rounds (B754_zero s)) |]; easy. Qed.

Lemma result_of_negated a f : is_result a f -> is_result (negated a) (Bopp f).
Proof.
  intros [(Negative & Positive & Value) Sign].
  assert (Flip : Bsign (Bopp f) = negb (Bsign f)) by (destruct f; try easy; intuition discriminate).
  unfold is_result, rounds_to. cbn [negated real sign_bit].
  rewrite Flip, round_NE_opp, Rabs_Ropp, is_finite_Bopp, B2R_Bopp. repeat split.
  - intros. now rewrite Positive by lra.
  - intros. now rewrite Negative by lra.
  - destruct Value as [(? & ? & ->) | (? & ->)]; auto.
  - now rewrite Sign.
Qed.

Lemma cancelled_product a b : plus (times a b) (negated (times b a)) = Number 0 false.
Proof.
  replace (times b a) with (times a b) by (unfold times; now rewrite Rmult_comm, xorb_comm).
  unfold plus, signed. cbn [negated real sign_bit].
  now rewrite Rplus_opp_r, Rcompare_Eq, andb_negb_r.
Qed.

Lemma signed_opposite x y s t : y = - x -> x <> 0 -> signed y t = negated (signed x s).
Proof.
  intros -> Nonzero. unfold signed, negated. simpl. do 2 case Rcompare_spec; easy || lra.
Qed.

Lemma rounding_is_monotonic x y : x <= y -> nearest x <= nearest y.
Proof. apply round_le; auto with typeclass_instances. Qed.

Lemma rounding_keeps_sign x : 0 <= x * nearest x.
Proof.
  assert (Zero : nearest 0 = 0) by (apply round_0; auto with typeclass_instances).
  destruct (Rle_or_lt 0 x) as [Side | Side%Rlt_le]; pose proof (rounding_is_monotonic _ _ Side);
    nra.
Qed.

Lemma rounding_keeps_unit_range x : Rabs x <= 1 -> Rabs (nearest x) <= 1.
Proof.
  apply abs_round_le_generic; auto with typeclass_instances.
  now apply (generic_format_FLT_bpow radix2 (-149) 24 0).
Qed.
