(* Plain facts about the contract's values. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Formula Contract.
Open Scope R_scope.

#[export] Instance format_has_digits F : Prec_gt_0 (precision F).
Proof. now destruct F. Qed.

Definition is_finite_value (a : value) : bool := match a with Finite _ _ => true | _ => false end.
Definition real_of (a : value) : R := match a with Finite x _ => x | _ => 0 end.
Definition sign_of (a : value) : bool :=
  match a with NaN => false | Infinite s | Finite _ s => s end.

Definition reals (input : nat -> value) (i : nat) : R := real_of (input i).
Definition all_finite (input : nat -> value) : Prop := forall i, is_finite_value (input i) = true.

(* A zero, an infinity or NaN. *)
Definition is_special (a : value) : bool := match a with Finite x _ => Req_bool x 0 | _ => true end.

(* src/exact/kinds.hpp: a special value itself, and else 1 or -1. *)
Definition kind_of (a : value) : value :=
  if is_special a then a else whole (if sign_of a then -1 else 1).

Lemma finite_parts a : is_finite_value a = true -> a = Finite (real_of a) (sign_of a).
Proof. now destruct a. Qed.

Lemma nearest_0 F : nearest_in F 0 = 0.
Proof. apply round_0, valid_rnd_N. Qed.

Lemma nearest_le F x y : x <= y -> nearest_in F x <= nearest_in F y.
Proof. apply round_le; auto with typeclass_instances. Qed.

Lemma nearest_opp F x : nearest_in F (- x) = - nearest_in F x.
Proof. apply round_NE_opp. Qed.

Lemma signed_consistent x s : is_consistent (signed x s).
Proof. cbn. case Rcompare_spec; destruct s; lra. Qed.

Lemma whole_consistent n : is_consistent (whole n).
Proof. cbn. case Z.ltb_spec; intros; apply IZR_le; lia. Qed.

Lemma neg_consistent a : is_consistent a -> is_consistent (v_neg a).
Proof. destruct a as [| | x []]; cbn; lra. Qed.

Lemma abs_consistent a : is_consistent (v_abs a).
Proof. destruct a; cbn; auto using Rabs_pos. Qed.

Lemma add_consistent a b : is_consistent (v_add a b).
Proof. destruct a as [| [] |], b as [| [] |]; try easy. apply signed_consistent. Qed.

Lemma mul_consistent a b : is_consistent a -> is_consistent b -> is_consistent (v_mul a b).
Proof.
  destruct a as [| | x []], b as [| | y []]; cbn; try destruct (Req_bool _ _); try easy; nra.
Qed.

Lemma div_consistent a b : is_consistent a -> is_consistent b -> is_consistent (v_div a b).
Proof.
  destruct a as [| s | x s], b as [| t | y t]; try easy; cbn. destruct s, t; cbn; lra.
  case Req_bool_spec; [now case Req_bool |]. intros N. assert (y * / y = 1) by now field.
  destruct s, t; cbn; intros; [assert (/ y < 0) | assert (0 < / y) | assert (/ y < 0) |
                               assert (0 < / y)]; unfold Rdiv; nra.
Qed.

Lemma sqrt_consistent a : is_consistent a -> is_consistent (v_sqrt a).
Proof.
  destruct a as [| [] | x s]; try easy. cbn. case Rlt_bool_spec; [easy |].
  destruct s; cbn; intros; [rewrite sqrt_neg_0; lra | apply sqrt_pos].
Qed.

Lemma round_consistent F a : is_consistent a -> is_consistent (round_to F a).
Proof.
  destruct a as [| | x s]; try easy. cbn. case Rlt_bool; [| easy].
  destruct s; intros H%(nearest_le F); now rewrite nearest_0 in H.
Qed.

Lemma in_format_consistent F a : is_in F a -> is_consistent a.
Proof. destruct a; easy || now intros []. Qed.

#[export] Hint Resolve signed_consistent whole_consistent neg_consistent abs_consistent
  add_consistent mul_consistent div_consistent sqrt_consistent round_consistent : consistent.

Theorem exact_consistent input f :
  (forall i, is_consistent (input i)) -> is_consistent (exact_value input f).
Proof.
  intros H. induction f; cbn [exact_value]; unfold v_slack, v_one_if_zero, v_sub;
    try destruct (v_equal _ _); auto with consistent; easy.
Qed.

Lemma round_is_in F a : is_consistent a -> is_in F (round_to F a).
Proof.
  intros C%(round_consistent F). destruct a as [| | x s]; try easy. revert C. cbn.
  case Rlt_bool_spec; [| easy]. repeat split; auto.
  apply generic_format_round; auto with typeclass_instances.
Qed.

Lemma round_in_format F a : is_in F a -> round_to F a = a.
Proof.
  destruct a as [| | x s]; try easy. intros (_ & G & B). cbn. unfold nearest_in.
  rewrite round_generic; auto with typeclass_instances. now rewrite Rlt_bool_true.
Qed.

Lemma round_special F a : is_special a = true -> round_to F a = a.
Proof.
  destruct a as [| | x s]; try easy. cbn. case Req_bool_spec; [intros -> _ | easy].
  rewrite nearest_0, Rabs_R0, Rlt_bool_true; auto using bpow_gt_0.
Qed.

Lemma float_is_double a : is_in Binary32 a -> is_in Binary64 a.
Proof.
  destruct a as [| | x s]; try easy. intros (C & G & B). split; [easy | split].
  - revert G. apply generic_inclusion_mag. cbn. unfold FLT_exp. lia.
  - now apply (Rlt_trans _ _ _ B), bpow_lt.
Qed.

(* A real that is not zero fixes the sign bit. *)
Lemma consistent_sign x s : is_consistent (Finite x s) -> x <> 0 -> s = Rlt_bool x 0.
Proof. destruct s; cbn; case Rlt_bool_spec; easy || lra. Qed.

(* Rounding is monotonic, so whatever lies between two values that round alike does too. *)
Lemma round_between F x y z s : x <= y <= z ->
  is_consistent (Finite x s) -> is_consistent (Finite z s) ->
  round_to F (Finite x s) = round_to F (Finite z s) ->
  round_to F (Finite y s) = round_to F (Finite x s).
Proof.
  intros [L%(nearest_le F) U%(nearest_le F)] Cx Cz. cbn.
  assert (if s then nearest_in F z <= 0 else 0 <= nearest_in F x)
    by (rewrite <- (nearest_0 F); destruct s; now apply nearest_le).
  do 3 case Rlt_bool_spec; try easy; intros Y Z X [=]; try (f_equal; lra); exfalso;
    revert X Y Z; unfold Rabs; repeat destruct Rcase_abs; destruct s; lra.
Qed.

(* Where every step is a real number, the contract has Formula.v's value. *)
Fixpoint is_algebraic (f : formula) : bool :=
  match f with
  | Argument _ | Whole _ => true
  | Sum a b | Difference a b | Slack a b | Product a b | Quotient a b =>
      is_algebraic a && is_algebraic b
  | Negative a | Size a | Root a | OneIfZero a => is_algebraic a
  | AngleOf _ _ => false
  end.

Theorem exact_is_meaning input f : all_finite input -> is_algebraic f = true ->
  defined (reals input) f -> exists s, exact_value input f = Finite (meaning (reals input) f) s.
Proof.
  intros Fin. induction f; cbn [is_algebraic defined exact_value meaning]; try easy;
    rewrite ?andb_true_iff; intros A D;
    repeat match goal with IH : _ = true -> _ -> exists _, _ |- _ =>
      destruct IH as [? ->]; [tauto .. |] end; try (eexists; reflexivity).
  - eexists. apply finite_parts, Fin.
  - unfold v_slack. cbn [v_equal]. case Req_bool_spec; [intros -> | now eexists].
    exists false. unfold whole. f_equal. ring.
  - cbn. rewrite Req_bool_false by tauto. now eexists.
  - cbn. rewrite Rlt_bool_false by tauto. now eexists.
  - unfold v_one_if_zero, one_if_zero. cbn. case Req_bool_spec; destruct Req_EM_T; try easy;
      now eexists.
Qed.
