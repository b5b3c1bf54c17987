(* What is claimed of an operation with cases, the words of listings/cases.cpp, and the tactics that
   compare what it lists with the models in RotationCases.v and BoxCases.v. *)
From Coq Require Import Reals ZArith Bool List Lra.
From Flocq Require Import Core.
From Truevec Require Import Formula Contract Form Values Turning Runner CaseContract NextFloat.
Import ListNotations.

(* A value does not hold the sign bit of a NaN, so the code is also given that of each input. *)
Definition code (result : Type) := (nat -> bool) -> (nat -> value) -> result.

Definition returns F (results : (nat -> value) -> list value) (call : code (list bits)) : Prop :=
  forall nan_signs input, (forall i, is_in F (input i)) ->
  call nan_signs input = map Bits (results input).

Lemma as_modelled (model : code (list bits)) {F results call} :
  (forall nan_signs input, call nan_signs input = model nan_signs input) ->
  returns F results model -> returns F results call.
Proof. intros Same Right nan_signs input. rewrite Same. apply Right. Qed.

Definition part := list value -> list bits.

Definition computes (F : format) (results : (nat -> value) -> list value) (call : part) : Prop :=
  forall numbers, Forall (is_in F) numbers -> call numbers = map Bits (results (numbered numbers)).

Definition is_nan (a : value) : bool := match a with NaN => true | _ => false end.
Definition has_sign (if_nan : bool) (a : value) : bool := if is_nan a then if_nan else sign_of a.
Definition picks {T} (places : list nat) (all : nat -> T) (i : nat) : T := all (nth i places 0%nat).

Definition at_least (a b : value) : list value :=
  [whole (if forallb holds_of [v_slack a b] then 1 else 0)].

Lemma slack_holds a b : holds_of (v_slack a b) = v_at_most b a.
Proof.
  unfold holds_of, v_slack, v_at_most. destruct a as [| [] | x s], b as [| [] | y t]; try easy; cbn.
  1-2: rewrite Req_bool_true by easy; apply orb_true_r.
  case Req_bool_spec; cbn; repeat case Rlt_bool_spec; repeat case Req_bool_spec; easy || lra.
Qed.

Lemma yes_if_at_least a b : is_yes (map Bits (at_least a b)) = v_at_most b a.
Proof.
  unfold at_least. cbn [forallb]. rewrite slack_holds. unfold is_yes.
  destruct v_at_most; cbn; [apply Rlt_bool_true | apply Rlt_bool_false]; lra.
Qed.

Lemma neg_is_in F a : is_in F a -> is_in F (v_neg a).
Proof.
  destruct a as [| | x s]; try easy. intros (C%neg_consistent & G%generic_format_opp & B).
  repeat split; try easy. now rewrite Rabs_Ropp.
Qed.

Lemma unit_is_in F (one : bool) : is_in F (whole (if one then 1 else 0)).
Proof.
  destruct one; cbn; rewrite ?Rabs_R0, ?Rabs_R1; repeat split; try lra.
  - apply (generic_format_bpow _ _ 0). now destruct F.
  - apply (bpow_lt radix2 0). now destruct F.
  - apply generic_format_0.
  - apply bpow_gt_0.
Qed.

Lemma times_one a : v_mul a (whole 1) = a.
Proof.
  destruct a; cbn; now rewrite ?Req_bool_false, ?Rmult_1_r, ?xorb_false_r by lra.
Qed.

Create HintDb in_format.
#[export] Hint Resolve neg_is_in : in_format.
#[export] Hint Extern 1 (is_in ?F (whole 0)) => exact (unit_is_in F false) : in_format.
#[export] Hint Extern 1 (is_in ?F (whole 1)) => exact (unit_is_in F true) : in_format.

Ltac all_in_format :=
  cbv [numbers_of components app each_number each_component quaternion_at vector_at u_of w_of x_of
       y_of z_of];
  repeat (apply Forall_cons; [now auto with in_format nocore |]); apply Forall_nil.

(* On each branch of the left side, both sides are the same term. Naming calls saves time. *)
Ltac same_branches :=
  cbv - [v_add v_sub v_mul v_div v_neg v_abs v_sqrt v_less v_equal v_at_most v_slack v_one_if_zero
         whole round_to holds_of component value_of computed_as is_number is_nan has_sign
         stepped picks];
  repeat match goal with |- ?listed = _ =>
    match listed with context [component _ (?call ?numbers)] =>
      let results := fresh in set (results := call numbers)
    end
  end;
  repeat lazymatch goal with |- (if ?test then _ else _) = _ => destruct test; cbv iota end;
  repeat match goal with results := _ |- _ => subst results end;
  lazymatch goal with |- ?one = ?other =>
    tryif constr_eq one other then reflexivity else fail "the code and the model differ"
  end.

Ltac same_formula :=
  lazymatch goal with R : returns_the_contract _ ?call |- computes _ _ ?call =>
    let numbers := fresh in let all_in := fresh in
    intros numbers all_in; rewrite (R numbers all_in); generalize (numbered numbers); intro;
    same_branches
  end.
