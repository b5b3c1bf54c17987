(* Arithmetic in whatever rounding and flush mode a caller has set, and the words of the listings
   that run in it. *)
From Coq Require Import Reals ZArith Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Contract Values.
Open Scope R_scope.

Definition is_number (F : format) (x : R) : Prop :=
  generic_format radix2 (FLT_exp (least_exponent F) (precision F)) x /\
  Rabs x < bpow radix2 (top_exponent F).

Definition least_normal (F : format) : R := bpow radix2 (least_exponent F + precision F - 1).

Definition is_flushed (F : format) (x y : R) : Prop := Rabs x < least_normal F /\ y = 0.

(* No number of the format lies between x and y. So y may be the largest, for any x beyond it. *)
Definition is_neighbour (F : format) (x y : R) : Prop :=
  forall t, is_number F t -> (t <= x -> t <= y) /\ (x <= t -> y <= t).

Definition may_round (F : format) (a result : value) : Prop :=
  match a, result with
  | Finite x s, Finite y t => t = s /\ (is_neighbour F x y \/ is_flushed F x y)
  | Finite x s, Infinite t => t = s /\ forall t, is_number F t -> t < Rabs x
  | _, _ => result = a
  end.

Definition may_flush (F : format) (a seen : value) : Prop :=
  seen = a \/ exists x s, a = Finite x s /\ Rabs x < least_normal F /\ seen = Finite 0 s.

(* A result that is flushed only when it is next read counts as flushed by its rounding. *)
Record mode := Mode { rounded : value -> value; flushed : value -> value }.

Definition is_mode (inputs results : format) (m : mode) : Prop :=
  (forall a, may_round results a (rounded m a)) /\ forall a, may_flush inputs a (flushed m a).

Definition default_mode (F : format) : mode := Mode (round_to F) (fun a => a).

Definition plus (m : mode) (a b : value) : value := rounded m (v_add a b).
Definition minus (m : mode) (a b : value) : value := rounded m (v_sub a b).
Definition times (m : mode) (a b : value) : value := rounded m (v_mul a b).
Notation less := v_less.
Notation equal := v_equal.
Notation at_most := v_at_most.
Definition constant (m k : Z) : value := Finite (IZR m * bpow radix2 k) (m <? 0)%Z.

(* The listings compare no bits of a NaN. *)
Definition same_bits (a b : value) : bool := v_equal a b && eqb (sign_of a) (sign_of b).

Lemma number_opp F x : is_number F x -> is_number F (- x).
Proof. intros []. split; [now apply generic_format_opp | now rewrite Rabs_Ropp]. Qed.

Lemma number_0 F : is_number F 0.
Proof. split; [apply generic_format_0 | rewrite Rabs_R0; apply bpow_gt_0]. Qed.

Lemma number_bpow F k : (least_exponent F <= k < top_exponent F)%Z -> is_number F (bpow radix2 k).
Proof.
  intros []. split; [now apply generic_format_FLT_bpow; auto with typeclass_instances |].
  rewrite Rabs_pos_eq by apply bpow_ge_0. now apply bpow_lt.
Qed.

Lemma nearest_number F t : is_number F t -> nearest_in F t = t.
Proof. intros [G _]. apply round_generic; auto with typeclass_instances. Qed.

Theorem default_is_mode inputs results : is_mode inputs results (default_mode results).
Proof.
  split; [intros [| | x s]; try easy | now left]. cbn.
  case Rlt_bool_spec; intros Size; (split; [easy |]).
  - left. intros t N%nearest_number. split; intros L%(nearest_le results); lra.
  - intros t N. apply Rnot_le_lt.
    intros [L%(nearest_le results) U%(nearest_le results)]%Rabs_le_inv.
    rewrite nearest_opp in L. rewrite (nearest_number _ t N) in *. destruct N as [_ ?%Rabs_lt_inv].
    revert Size. apply Rlt_not_le, Rabs_lt. lra.
Qed.

(* Spells out the powers of two with a known exponent, for lra. *)
Ltac spell_powers :=
  repeat match goal with
  | |- context [bpow radix2 (Zpos ?k)] =>
      let n := eval vm_compute in (2 ^ Zpos k)%Z in change (bpow radix2 (Zpos k)) with (IZR n)
  | |- context [bpow radix2 (Zneg ?k)] =>
      let n := eval vm_compute in (2 ^ Zpos k)%Z in change (bpow radix2 (Zneg k)) with (/ IZR n)
  end.
